-- A delivery firm's day: read the orders from text, route them over a map, and write the invoices.
local seed = 1 + ...

local function random(limit)
  seed = (seed * 1103515245 + 12345) % 2147483648
  return seed // 65536 % limit + 1
end

local Heap = {}
Heap.__index = Heap

function Heap:push(item)
  local at = #self + 1
  while at > 1 and self[at // 2].cost > item.cost do
    self[at], at = self[at // 2], at // 2
  end
  self[at] = item
end

function Heap:pop()
  local top, last = self[1], table.remove(self)
  local at, count = 1, #self
  while at * 2 <= count do
    local child = at * 2
    if child < count and self[child + 1].cost < self[child].cost then child = child + 1 end
    if self[child].cost >= last.cost then break end
    self[at], at = self[child], child
  end
  if count > 0 then self[at] = last end
  return top
end

local function make_map(count)
  local towns = {}
  for i = 1, count do towns[i] = { x = random(900), y = random(900), roads = {} } end
  for i, town in ipairs(towns) do
    for road = 1, 5 do
      local other = towns[road == 1 and i % count + 1 or random(count)]
      town.roads[road] = { to = other, length = math.sqrt((town.x - other.x) ^ 2 + (town.y - other.y) ^ 2) }
    end
  end
  return towns
end

local function distances_from(depot)
  local known, heap = {}, setmetatable({}, Heap)
  heap:push({ town = depot, cost = 0 })
  while #heap > 0 do
    local nearest = heap:pop()
    if not known[nearest.town] then
      known[nearest.town] = nearest.cost
      for _, road in ipairs(nearest.town.roads) do
        if not known[road.to] then heap:push({ town = road.to, cost = nearest.cost + road.length }) end
      end
    end
  end
  return known
end

local goods = { "bricks", "flour", "timber", "glass", "wool", "paper", "salt", "copper" }
local towns, lines = make_map(1200), {}
for i = 1, 4000 do
  lines[i] = string.format("customer%d,%s,%d,%d", random(500), goods[random(#goods)], random(40), random(#towns))
end

local depots = {}
for i = 1, 6 do depots[i] = distances_from(towns[random(#towns)]) end

local accounts, by_name = {}, {}
for name, good, weight, town in table.concat(lines, "\n"):gmatch("(%w+),(%a+),(%d+),(%d+)") do
  if not by_name[name] then
    by_name[name] = { name = name, owed = 0, items = {} }
    accounts[#accounts + 1] = by_name[name]
  end
  local account, distance = by_name[name], math.huge
  for _, depot in ipairs(depots) do distance = math.min(distance, depot[towns[tonumber(town)]]) end
  account.owed = account.owed + math.floor(distance * tonumber(weight) / 7)
  table.insert(account.items, good:upper() .. " x" .. weight)
end
table.sort(accounts, function(a, b) return a.owed > b.owed or (a.owed == b.owed and a.name < b.name) end)

local checksum = 0
for _, account in ipairs(accounts) do
  local invoice = ("%-14s %8d  %s"):format(account.name, account.owed, table.concat(account.items, "; "))
  for i = 1, #invoice do checksum = (checksum * 31 + invoice:byte(i)) & 0xffffffff end
end
return checksum
