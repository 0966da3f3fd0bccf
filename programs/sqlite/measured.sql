-- A shop: load customers and orders, report on them, and close the month.
CREATE TABLE customer(id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, town TEXT);
CREATE TABLE purchase(id INTEGER PRIMARY KEY, customer INTEGER, day INTEGER, pence INTEGER, note TEXT);
CREATE INDEX purchase_by_customer ON purchase(customer, day);
BEGIN;
WITH RECURSIVE series(n, x) AS (
    SELECT 1, seed + 1 FROM round UNION ALL SELECT n + 1, x * 48271 % 2147483647 FROM series WHERE n < 1500)
INSERT INTO customer SELECT n, printf('%x-%d', x % 65536, n), 'town ' || (x % 40) FROM series;
WITH RECURSIVE series(n, x) AS (
    SELECT 1, seed + 2 FROM round UNION ALL SELECT n + 1, x * 16807 % 2147483647 FROM series WHERE n < 18000)
INSERT INTO purchase SELECT n, x % 1500 + 1, x / 7 % 31, x / 11 % 9000, 'order ' || hex(x % 5000) FROM series;
COMMIT;

SELECT town, count(*), sum(pence), max(pence) FROM customer JOIN purchase ON purchase.customer = customer.id
    GROUP BY town ORDER BY 3 DESC, 1;
SELECT name FROM customer WHERE NOT EXISTS (SELECT 1 FROM purchase WHERE customer = customer.id AND day > 20) ORDER BY name;
SELECT day, count(DISTINCT customer) FROM purchase WHERE note LIKE '%33%' GROUP BY day;
SELECT id, pence FROM purchase ORDER BY pence DESC, id LIMIT 100;
UPDATE purchase SET pence = pence * 9 / 10, day = day + 1 WHERE customer IN (SELECT id FROM customer WHERE town < 'town 2');
DELETE FROM purchase WHERE pence < 1500;
SELECT count(*), sum(pence), sum(length(note)) FROM purchase;
