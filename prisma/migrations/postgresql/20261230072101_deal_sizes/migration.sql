-- A deal says how many cards its pass shuffles, since a deck can now grow under it.
UPDATE "Deal" SET "state" = '{"size":'
  || COALESCE(
    (SELECT CAST("size" AS TEXT) FROM "Deck" WHERE "id" = "deckId"),
    CASE WHEN "deckId" LIKE 'file:%' THEN substr("deckId", 6) ELSE '0' END)
  || ',' || substr("state", 2);
