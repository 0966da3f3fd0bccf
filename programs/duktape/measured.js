// A spreadsheet: parse each cell's formula, work the sheet out after each edit, and save it as JSON.
(function (seed) {
    function random(limit) {
        seed = (seed * 16807) % 2147483647;
        return seed % limit;
    }

    function Parser(text) {
        this.tokens = text.match(/[A-Z]\d+|\d+|[-+*()]/g);
        this.at = 0;
    }
    Parser.prototype.atom = function () {
        var token = this.tokens[this.at++];
        if (token !== "(")
            return /^\d/.test(token) ? { number: parseInt(token, 10) } : { cell: token };
        var inner = this.sum();
        this.at++;
        return inner;
    };
    Parser.prototype.chain = function (operators, operand) {
        var tree = operand.call(this);
        while (operators.indexOf(this.tokens[this.at]) >= 0)
            tree = { operator: this.tokens[this.at++], left: tree, right: operand.call(this) };
        return tree;
    };
    Parser.prototype.product = function () { return this.chain(["*"], this.atom); };
    Parser.prototype.sum = function () { return this.chain(["+", "-"], this.product); };

    function evaluate(tree, values) {
        if (!tree.operator)
            return tree.cell ? values[tree.cell] : tree.number;
        var left = evaluate(tree.left, values), right = evaluate(tree.right, values);
        return (tree.operator === "*" ? left * right : tree.operator === "+" ? left + right : left - right) % 10007;
    }

    var cells = [];
    function formula(depth) {
        if (depth === 0)
            return cells.length > 0 && random(3) > 0 ? cells[random(cells.length)].name : String(random(100));
        return "(" + formula(depth - 1) + " " + "+-*".charAt(random(3)) + " " + formula(random(depth)) + ")";
    }
    for (var i = 0; i < 260; i++)
        cells.push({ name: String.fromCharCode(65 + i % 26) + Math.floor(i / 26), tree: new Parser(formula(3)).sum() });

    var checksum = 0;
    for (var edit = 0; edit < 19; edit++) {
        var values = {};
        cells[random(20)].tree = { number: random(1000) };
        cells.forEach(function (cell) { values[cell.name] = evaluate(cell.tree, values); });
        var saved = JSON.parse(JSON.stringify(values));
        var largest = Object.keys(saved).sort(function (a, b) { return saved[b] - saved[a] || (a < b ? -1 : 1); });
        var text = largest.slice(0, 40).join(",");
        for (i = 0; i < text.length; i++)
            checksum = (checksum * 31 + text.charCodeAt(i)) >>> 0;
    }
    return checksum;
})(round + 1);
