// A web shop: read a log of purchases, keep each customer's basket, and fill in a page for each.
(function (seed) {
    function random(limit) {
        seed = (seed * 48271) % 2147483647;
        return seed % limit;
    }

    function Basket(owner) {
        this.owner = owner;
        this.items = [];
    }
    Basket.prototype.add = function (product, count) {
        for (var i = 0; i < this.items.length; i++)
            if (this.items[i].product === product)
                return this.items[i].count += count;
        this.items.push({ product: product, count: count });
    };
    Basket.prototype.total = function (prices) {
        return this.items.reduce(function (sum, item) { return sum + item.count * prices[item.product]; }, 0);
    };

    function render(node, data) {
        if (typeof node === "string")
            return node.charAt(0) === "$" ? String(data[node.slice(1)]) : node;
        return "<" + node.tag + ">" + node.children.map(function (child) { return render(child, data); }).join("") + "</>";
    }

    var prices = {}, products = [], baskets = {};
    for (var i = 0; i < 60; i++) {
        products.push(String.fromCharCode(97 + random(26), 97 + random(26)) + i);
        prices[products[i]] = 50 + random(900);
    }
    for (i = 0; i < 1500; i++) {
        var line = "user" + random(120) + " buys " + (1 + random(5)) + " of " + products[random(products.length)];
        var parts = /^(\w+) buys (\d+) of (\w+)$/.exec(line);
        baskets[parts[1]] = baskets[parts[1]] || new Basket(parts[1]);
        baskets[parts[1]].add(parts[3], parseInt(parts[2], 10));
    }

    var row = { tag: "tr", children: [{ tag: "td", children: ["$product"] }, { tag: "td", children: ["x", "$count"] }] };
    var checksum = 0;
    Object.keys(baskets).sort().forEach(function (owner) {
        var items = JSON.parse(JSON.stringify(baskets[owner].items));
        items.sort(function (a, b) { return b.count - a.count || (a.product < b.product ? -1 : 1); });
        var page = items.map(function (item) { return render(row, item); }).join("\n");
        for (var at = 0; at < page.length; at += 7)
            checksum = (checksum * 33 + page.charCodeAt(at)) >>> 0;
        checksum = (checksum + Math.floor(baskets[owner].total(prices) * 1.2)) >>> 0;
    });
    return checksum;
})(round + 5);
