-- A library: load books and loans, report on them, and clear out the old ones.
CREATE TABLE book(id INTEGER PRIMARY KEY, title TEXT NOT NULL, shelf INTEGER, year INTEGER);
CREATE TABLE loan(id INTEGER PRIMARY KEY, book INTEGER, reader TEXT, days INTEGER);
CREATE UNIQUE INDEX book_by_title ON book(title);
CREATE INDEX loan_by_book ON loan(book);
WITH RECURSIVE series(n, x) AS (
    SELECT 1, seed + 3 FROM round UNION ALL SELECT n + 1, x * 69621 % 2147483647 FROM series WHERE n < 3000)
INSERT INTO book SELECT n, printf('volume %d of %X', n, x % 4096), x % 60, 1900 + x / 13 % 120 FROM series;
WITH RECURSIVE series(n, x) AS (
    SELECT 1, seed + 4 FROM round UNION ALL SELECT n + 1, x * 39373 % 2147483647 FROM series WHERE n < 15000)
INSERT INTO loan SELECT n, x % 3000 + 1, 'reader ' || (x / 17 % 700), x / 5 % 90 FROM series;

SELECT reader, count(*), avg(days), min(year) FROM loan JOIN book ON book.id = loan.book
    GROUP BY reader HAVING count(*) > 12 ORDER BY 2 DESC, 1;
SELECT title, (SELECT sum(days) FROM loan WHERE book = book.id) FROM book WHERE title LIKE '%A%' ORDER BY title;
SELECT shelf, count(DISTINCT year) FROM book GROUP BY shelf;
SELECT id, upper(reader) FROM loan ORDER BY days, id LIMIT 200;
UPDATE loan SET book = book % 2000 + 1, days = days + 14 WHERE days BETWEEN 20 AND 45;
DELETE FROM loan WHERE book IN (SELECT id FROM book WHERE year < 1930);
SELECT count(*), sum(days), max(length(reader)) FROM loan;
