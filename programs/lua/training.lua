-- A small search engine: index made-up documents in a tree of words, and rank them for queries.
local seed = 7 + ...

local function random(limit)
  seed = (seed * 48271) % 2147483647
  return seed % limit + 1
end

local Tree = {}
Tree.__index = Tree

function Tree:find(word)
  local node, side = self, "root"
  while node[side] and node[side].word ~= word do
    node = node[side]
    side = word < node.word and "left" or "right"
  end
  node[side] = node[side] or { word = word, postings = {} }
  return node[side]
end

local function walk(node, visit)
  if not node then return end
  walk(node.left, visit)
  visit(node)
  walk(node.right, visit)
end

local syllables, words = { "ka", "ri", "to", "men", "sa", "lo", "vi", "dun", "pe", "shu" }, {}
for i = 1, 700 do
  local word = ""
  for _ = 0, random(3) do word = word .. syllables[random(#syllables)] end
  words[i] = word
end

local index, documents = setmetatable({}, Tree), {}
for number = 1, 300 do
  local parts = {}
  for i = 1, 20 + random(40) do parts[i] = words[random(random(#words))] end
  local text = string.format("Document %d: %s.", number, table.concat(parts, " "))
  documents[number] = { number = tonumber(text:match("%d+")), length = #parts }
  for word in text:lower():gmatch("%a+") do
    local postings = index:find(word).postings
    local last = postings[#postings]
    if last and last.document == documents[number] then
      last.count = last.count + 1
    else
      table.insert(postings, { document = documents[number], count = 1 })
    end
  end
end

local checksum = 0
for _ = 1, 90 do
  local scores, ranked = {}, {}
  for _ = 1, 4 do
    local postings = index:find(words[random(random(#words))]).postings
    for _, posting in ipairs(postings) do
      local document = posting.document
      if not scores[document] then ranked[#ranked + 1] = document end
      scores[document] = (scores[document] or 0) + posting.count / math.sqrt(document.length * #postings)
    end
  end
  table.sort(ranked, function(a, b) return scores[a] > scores[b] or (scores[a] == scores[b] and a.number < b.number) end)
  for place = 1, math.min(10, #ranked) do
    checksum = (checksum * 33 + ranked[place].number + math.floor(scores[ranked[place]] * 1000)) & 0xffffffff
  end
end
walk(index.root, function(node)
  for i = 1, #node.word do checksum = (checksum * 2 + node.word:byte(i)) % 1000000007 end
end)
return checksum
