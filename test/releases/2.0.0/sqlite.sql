CREATE TABLE IF NOT EXISTS "_prisma_migrations" (
    "id" VARCHAR(36) PRIMARY KEY NOT NULL,
    "checksum" VARCHAR(64) NOT NULL,
    "finished_at" DATETIME,
    "migration_name" VARCHAR(255) NOT NULL,
    "logs" TEXT,
    "rolled_back_at" DATETIME,
    "started_at" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "applied_steps_count" INTEGER NOT NULL DEFAULT 0
  );
INSERT INTO _prisma_migrations VALUES('1c319704-1865-4014-960a-c6e996ce59d0','27451b4c7c27bd760a8a5f92cd853b5982cb804ce3a1b6827d73a0c9f197f38e','2026-12-30 11:10:53','20261225061854_initial',NULL,NULL,'2026-12-30 11:10:53',1);
INSERT INTO _prisma_migrations VALUES('b0f307e9-a397-42fe-bd99-185d54ab4496','10ecc28e75771a4c387deeb7f132a9e3f354d547cc0c6134cbf84eecfefa7ee8','2026-12-30 11:10:53','20261225150056_participants_and_terms',NULL,NULL,'2026-12-30 11:10:53',1);
INSERT INTO _prisma_migrations VALUES('6ddf2d7a-6793-43ef-9b5f-0f8aff538eac','aa0230c391f45ef6234b91ddd1393a18439abce82852775a52d2b8082444cdf9','2026-12-30 11:10:53','20261225153123_due_work',NULL,NULL,'2026-12-30 11:10:53',1);
INSERT INTO _prisma_migrations VALUES('7717c228-3ea9-4820-8f9c-d0355d070c6c','c013c49cf2f541e73294deebde562ec886c32eb8417925ac0cd96402f611bcc2','2026-12-30 11:10:53','20261225153129_decks',NULL,NULL,'2026-12-30 11:10:53',1);
INSERT INTO _prisma_migrations VALUES('f590e633-369e-4bbe-be73-90c50d2b547e','7c227b1495d018acaf89c41073a4dfce0caade004ac0b795836b9f90f347de9a','2026-12-30 11:10:53','20261225155132_challenges',NULL,NULL,'2026-12-30 11:10:53',1);
INSERT INTO _prisma_migrations VALUES('f6a0697f-2ab3-45e0-90c3-033178c917d7','ca3a5669f83060f632368413294a1285cf8a90cf024918fc748cc4f7388fe79a','2026-12-30 11:10:53','20261225162216_languages',NULL,NULL,'2026-12-30 11:10:53',1);
INSERT INTO _prisma_migrations VALUES('40e210b8-b0fa-448d-8d9c-d67b83f68aab','82d4867083ff4dc237bfaaf62c0024ede9a280368b28f17a9502e527c265fcbb','2026-12-30 11:10:53','20261230063000_deck_quotas',NULL,NULL,'2026-12-30 11:10:53',1);
INSERT INTO _prisma_migrations VALUES('657d1613-7199-435b-9277-efe88399266d','a972608bc21e7d73934aac60d16141da7b41ede65c495970f14f86c5b33aef8c','2026-12-30 11:10:53','20261230064500_stored_marks',NULL,NULL,'2026-12-30 11:10:53',1);
INSERT INTO _prisma_migrations VALUES('d3012d2f-7a6f-4a8e-aab5-5c5f8f9d2b5a','1b2ed707367441be1c45d05965df36279f9f5b0b5843c07658de0c6d133f0496','2026-12-30 11:10:53','20261230071127_lasting_cards',NULL,NULL,'2026-12-30 11:10:53',1);
INSERT INTO _prisma_migrations VALUES('90b19080-7a7c-4e20-820c-98af8b98897f','28c891d1057eba839e23c533146a424ce0c8973fda13f99f60e282d4226bda58','2026-12-30 11:10:53','20261230071230_league',NULL,NULL,'2026-12-30 11:10:53',1);
INSERT INTO _prisma_migrations VALUES('131d5616-7ac3-436b-99f2-2ab7200614b1','135da3812b20cf1e0956158006af85de58b1a13c99e154ba4750ec90e1f6b8ff','2026-12-30 11:10:53','20261230071231_league_indexes',NULL,NULL,'2026-12-30 11:10:53',1);
INSERT INTO _prisma_migrations VALUES('00274198-88d0-4db8-bc25-1b2acf5334b7','8eddaebe557632c5f0b543bc64ab7864b7edfbd4be1e69a09d2a36b68ba683bf','2026-12-30 11:10:53','20261230072058_english_words',NULL,NULL,'2026-12-30 11:10:53',1);
INSERT INTO _prisma_migrations VALUES('61e78242-9209-4fbb-9eb5-1fdb4ba78b47','7fc8c8956e76d345cc8a2ff4be60834a1f7ff73973b583d3d9be4b86a40d2a8b','2026-12-30 11:10:53','20261230072101_deal_sizes',NULL,NULL,'2026-12-30 11:10:53',1);
INSERT INTO _prisma_migrations VALUES('c64c1d16-b953-4206-88b1-7584280b0fae','86bf69795220e799b4d740388336d97b0469248cc6ec1ae01d0c036eff3b8ad3','2026-12-30 11:10:53','20261230072741_study',NULL,NULL,'2026-12-30 11:10:53',1);
INSERT INTO _prisma_migrations VALUES('3550c926-bd66-45e1-ba0c-08c7046922cb','a472342740a66a934eb09ac09ed7fddfd9c414ca9470f1339f4dae9baa0fc587','2026-12-30 11:10:53','20261230073000_classes',NULL,NULL,'2026-12-30 11:10:53',1);
INSERT INTO _prisma_migrations VALUES('65d61ad6-efab-498c-b2d2-5c6c40969f49','295db4a7f9c949efa31ef8044a08b3e5861802c24868237e719f1f9da9ead9b6','2026-12-30 11:10:53','20261230102613_refused_posts',NULL,NULL,'2026-12-30 11:10:53',1);
INSERT INTO _prisma_migrations VALUES('07c87a33-e14c-4f44-995f-454023502552','48ecc0d96db6cf70968bf241a507efc2dcc5e8e0ccd92a3fc6babc671cc035a2','2026-12-30 11:10:53','20261231061450_open_games_by_player',NULL,NULL,'2026-12-30 11:10:53',1);
CREATE TABLE IF NOT EXISTS "Game" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "slot" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "version" INTEGER NOT NULL,
    "kind" TEXT NOT NULL,
    "mode" TEXT NOT NULL,
    "serverId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "private" BOOLEAN NOT NULL,
    "setup" TEXT NOT NULL,
    "log" TEXT NOT NULL,
    "deadline" DATETIME,
    "outcome" TEXT NOT NULL,
    "ranked" BOOLEAN NOT NULL,
    "turns" INTEGER NOT NULL,
    "score" INTEGER NOT NULL,
    "endedAt" DATETIME,
    "saved" BOOLEAN NOT NULL DEFAULT false
, "challengeId" TEXT, "startedAt" DATETIME, "slips" TEXT NOT NULL DEFAULT '', "stars" INTEGER NOT NULL DEFAULT 0);
INSERT INTO Game VALUES('yx-gH0K4tQIe5aH2','mastermind:daily:1131844058087375315:803357135954658213',20807,3,'mastermind','daily','1131844058087375315','803357135954658213','Ben',1,'{"level":"classic","rules":{"pegs":4,"colours":6,"guesses":10,"repeats":true},"secret":"PGOR"}','[{"id":"1584166200772919317","at":1797765054649,"act":"start"},{"id":"1584166201297207319","at":1797765054774,"act":"move","move":{"guess":"RRRG"}},{"id":"1584166201347538969","at":1797765054786,"act":"move","move":{"guess":"PGOR"}}]',1797807600000,'won',1,2,0,1797765054786,0,NULL,NULL,'',5);
INSERT INTO Game VALUES('qjGKUsSpPBmMpzf5','mastermind:own:1131844058087375315:803357135954658213',1,3,'mastermind','solo','1131844058087375315','803357135954658213','Ben',0,'{"level":"classic","rules":{"pegs":4,"colours":6,"guesses":10,"repeats":true},"secret":"OYRO"}','[{"id":"1584529097797664840","at":1797851576042,"act":"start"},{"id":"1584529097839607882","at":1797851576052,"act":"move","move":{"guess":"RRGR"}},{"id":"1584529097868968012","at":1797851576059,"act":"move","move":{"guess":"OYRO"}}]',NULL,'won',1,2,0,1797851576059,0,NULL,NULL,'',5);
INSERT INTO Game VALUES('pyKTeVj_G8sjx2L1','mastermind:own:1131844058087375315:803357135954658213',2,2,'mastermind','solo','1131844058087375315','803357135954658213','Ben',0,'{"level":"classic","rules":{"pegs":4,"colours":6,"guesses":10,"repeats":true},"secret":"YYOB"}','[{"id":"1584529097915105358","at":1797851576070,"act":"start"},{"id":"1584529097961242704","at":1797851576081,"act":"move","move":{"guess":"RRRR"}}]',NULL,'open',1,1,0,NULL,0,NULL,NULL,'',0);
INSERT INTO Game VALUES('SXeFTf1NnWAhfqGl','hangman:own:1131844058087375315:589496159836788172',1,2,'hangman','solo','1131844058087375315','589496159836788172','Cleo',0,'{"word":"ñandu","term":"ñandú","alphabet":{"language":"es","letters":"abcdefghijklmnñopqrstuvwxyz","vowels":"aeiou"},"clue":"an ostrich","deck":"Animales"}','[{"id":"1584529097982214226","at":1797851576086,"act":"start"},{"id":"1584529098070294612","at":1797851576107,"act":"move","move":{"guess":"a"}}]',NULL,'open',1,1,0,NULL,0,NULL,NULL,'',0);
INSERT INTO Game VALUES('UpyS3kdY4ivoeuYh','hangman:channel:1131844058087375315:1069723798580461147',1,3,'hangman','host','1131844058087375315','761084128856339664','Dan',0,'{"word":"protein"}','[{"id":"1584529098229678170","at":1797851576145,"who":{"id":"761084128856339664","name":"Dan"},"act":"start"},{"id":"1584529098263232604","at":1797851576153,"who":{"id":"803357135954658213","name":"Ben"},"act":"move","move":{"guess":"p"}},{"id":"1584529098296787038","at":1797851576161,"who":{"id":"803357135954658213","name":"Ben"},"act":"move","move":{"guess":"protein"}}]',NULL,'won',0,2,42,1797851576161,0,NULL,NULL,'',5);
INSERT INTO Game VALUES('k0VuAxKAq9zSk5Jr','hangman:own:1131844058087375315:761084128856339664',1,3,'hangman','solo','1131844058087375315','761084128856339664','Dan',0,'{"word":"grey","also":["gray","grey/gray"],"clue":"the colour of ash","position":0,"deck":"Colours"}','[{"id":"1584529098342924384","at":1797851576172,"act":"start"},{"id":"1584529098418421858","at":1797851576190,"act":"move","move":{"guess":"e"}},{"id":"1584529098493919334","at":1797851576208,"act":"quit"}]',NULL,'lost',1,1,0,1797851576208,0,NULL,NULL,'',0);
INSERT INTO Game VALUES('M3XQ4VWjAgy1xR8A','hangman:own:1131844058087375315:761084128856339664',2,1,'hangman','solo','1131844058087375315','761084128856339664','Dan',0,'{"word":"crimson","clue":"a deep red","position":1,"deck":"Colours"}','[{"id":"1584529098523279463","at":1797851576215,"act":"start"}]',NULL,'open',1,0,0,NULL,0,NULL,NULL,'',0);
INSERT INTO Game VALUES('tiafBDG4zS8ugyRK','mastermind:channel:1131844058087375315:1069723798580461147',1,1,'mastermind','channel','1131844058087375315','761084128856339664','Dan',0,'{"level":"classic","rules":{"pegs":4,"colours":6,"guesses":10,"repeats":true},"secret":"OOOB"}','[{"id":"1584529098586194025","at":1797851576230,"who":{"id":"761084128856339664","name":"Dan"},"act":"start"}]',NULL,'open',0,0,0,NULL,0,NULL,NULL,'',0);
INSERT INTO Game VALUES('WzY4qVlLS96d8vbU','quiz:challenge:NE5Sm5SPacyJcJBV:803357135954658213',1,2,'quiz','challenge','1131844058087375315','803357135954658213','Ben',1,'{"prompt":"the colour of ash","answer":"grey/gray","accepted":["grey","gray","grey/gray"]}','[{"id":"1584529101010501750.next","at":1797851576808,"act":"start"},{"id":"1584529101262159993","at":1797851576868,"act":"move","move":{"answer":"gray","verdict":"right"}}]',1797852176737,'won',0,1,0,1797851576868,0,'NE5Sm5SPacyJcJBV',1797851576808,'',0);
INSERT INTO Game VALUES('XwZXrKlaY1tEEZlw','quiz:challenge:NE5Sm5SPacyJcJBV:803357135954658213',2,2,'quiz','challenge','1131844058087375315','803357135954658213','Ben',1,'{"prompt":"a deep red","answer":"crimson","accepted":["crimson"]}','[{"id":"1584529101262159993.next","at":1797851576868,"act":"start"},{"id":"1584529101383794811","at":1797851576897,"act":"move","move":{"answer":"crimson","verdict":"right"}}]',1797852176737,'won',0,1,0,1797851576897,0,'NE5Sm5SPacyJcJBV',1797851576868,'',0);
INSERT INTO Game VALUES('Ad_RArguFaduhP1P','quiz:challenge:NE5Sm5SPacyJcJBV:761084128856339664',1,2,'quiz','challenge','1131844058087375315','761084128856339664','Dan',1,'{"prompt":"the colour of ash","answer":"grey/gray","accepted":["grey","gray","grey/gray"]}','[{"id":"1584529101467680892.next","at":1797851576917,"act":"start"},{"id":"1584529101606092927","at":1797851576950,"act":"move","move":{"answer":"gray","verdict":"right"}}]',1797852176737,'won',0,1,0,1797851576950,0,'NE5Sm5SPacyJcJBV',1797851576917,'',0);
INSERT INTO Game VALUES('jQJoXkZZZZkfzU-e','quiz:challenge:NE5Sm5SPacyJcJBV:761084128856339664',2,2,'quiz','challenge','1131844058087375315','761084128856339664','Dan',1,'{"prompt":"a deep red","answer":"crimson","accepted":["crimson"]}','[{"id":"1584529101606092927.next","at":1797851576950,"act":"start"}]',1797852176737,'lost',0,0,0,1797852176738,0,'NE5Sm5SPacyJcJBV',1797851576950,'',0);
INSERT INTO Game VALUES('h6Zlor0xGhllM2BL','mastermind:challenge:WBMBV9r8MQA1tnU4:589496159836788172',1,2,'mastermind','challenge','1131844058087375315','589496159836788172','Cleo',1,'{"level":"classic","rules":{"pegs":4,"colours":6,"guesses":10,"repeats":true},"secret":"BOBP"}','[{"id":"1584529101794836611.next","at":1797851576995,"act":"start"},{"id":"1584529101945831557","at":1797851577031,"act":"move","move":{"guess":"BOBP"}}]',1797852176966,'won',0,1,0,1797851577031,0,'WBMBV9r8MQA1tnU4',1797851576995,'',5);
INSERT INTO Game VALUES('vYCjzqhG2Cv2TE-3','mastermind:challenge:WBMBV9r8MQA1tnU4:589496159836788172',2,2,'mastermind','challenge','1131844058087375315','589496159836788172','Cleo',1,'{"level":"classic","rules":{"pegs":4,"colours":6,"guesses":10,"repeats":true},"secret":"YYRB"}','[{"id":"1584529101945831557.next","at":1797851577031,"act":"start"}]',1797852176966,'lost',0,0,0,1797852176967,0,'WBMBV9r8MQA1tnU4',1797851577031,'',0);
INSERT INTO Game VALUES('nqfm4H-5_OlW7pBd','quadratic:challenge:OTy5abFiKYRnASB1:803357135954658213',1,3,'quadratic','challenge','1131844058087375315','803357135954658213','Ben',1,'{"equation":"x² − 5x + 6 = 0","a":"1","b":"-5","c":"6"}','[{"id":"1584531878239535252.next","at":1797852238951,"act":"start"},{"id":"1584531878331809943","at":1797852238973,"act":"move","move":{"answer":"-2, -3","wrong":{"read":"x = −2, x = −3","slip":"signs-flipped"}}},{"id":"1584531878428278937","at":1797852238996,"act":"move","move":{"answer":"2, 3"}}]',1797980400000,'won',0,2,0,1797852238996,0,'OTy5abFiKYRnASB1',1797852238951,'signs-flipped',0);
INSERT INTO Game VALUES('tBuVdcDdYcD-BrOP','quadratic:challenge:OTy5abFiKYRnASB1:803357135954658213',2,2,'quadratic','challenge','1131844058087375315','803357135954658213','Ben',1,'{"equation":"x² = 9","a":"1","b":"0","c":"-9"}','[{"id":"1584531878428278937.next","at":1797852238996,"act":"start"},{"id":"1584531878503776411","at":1797852239014,"act":"move","move":{"answer":"3, -3"}}]',1797980400000,'won',0,1,0,1797852239014,0,'OTy5abFiKYRnASB1',1797852238996,'',0);
INSERT INTO Game VALUES('lDcFH-V7taQ1mZm9','hangman:daily:1131844058087375315:803357135954658213',20811,1,'hangman','daily','1131844058087375315','803357135954658213','Ben',1,'{"word":"tread","difficulty":"normal"}','[{"id":"1585619046231965870","at":1798111439999,"act":"start"}]',1798153200000,'open',1,0,0,NULL,0,NULL,NULL,'',0);
CREATE TABLE IF NOT EXISTS "DailySecret" (
    "day" INTEGER NOT NULL,
    "serverId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "setup" TEXT NOT NULL,

    PRIMARY KEY ("day", "serverId", "kind")
);
INSERT INTO DailySecret VALUES(20807,'1131844058087375315','mastermind','{"level":"classic","rules":{"pegs":4,"colours":6,"guesses":10,"repeats":true},"secret":"PGOR"}');
INSERT INTO DailySecret VALUES(20811,'1131844058087375315','hangman','{"word":"tread","difficulty":"normal"}');
CREATE TABLE IF NOT EXISTS "HiddenPlayer" (
    "userId" TEXT NOT NULL PRIMARY KEY
);
INSERT INTO HiddenPlayer VALUES('761084128856339664');
CREATE TABLE IF NOT EXISTS "Login" (
    "bucket" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "at" DATETIME NOT NULL
);
CREATE TABLE IF NOT EXISTS "Participant" (
    "userId" TEXT NOT NULL,
    "gameId" TEXT NOT NULL,
    "serverId" TEXT NOT NULL,
    "moved" BOOLEAN NOT NULL, "helped" BOOLEAN NOT NULL DEFAULT false,

    PRIMARY KEY ("userId", "gameId")
);
INSERT INTO Participant VALUES('761084128856339664','UpyS3kdY4ivoeuYh','1131844058087375315',0,0);
INSERT INTO Participant VALUES('803357135954658213','UpyS3kdY4ivoeuYh','1131844058087375315',1,1);
INSERT INTO Participant VALUES('761084128856339664','tiafBDG4zS8ugyRK','1131844058087375315',0,0);
CREATE TABLE IF NOT EXISTS "DueWork" (
    "key" TEXT NOT NULL PRIMARY KEY,
    "serverId" TEXT NOT NULL,
    "at" DATETIME NOT NULL,
    "claim" TEXT,
    "tries" INTEGER NOT NULL DEFAULT 0,
    "again" DATETIME,
    "posted" INTEGER NOT NULL DEFAULT 0,
    "sendingAt" DATETIME
);
INSERT INTO DueWork VALUES('settings:daily:20811:1131844058087375315','1131844058087375315',1798153203000,NULL,0,NULL,0,NULL);
INSERT INTO DueWork VALUES('challenge:finish:NvF2NjBIqDNauEYR','1131844058087375315',1798113243991,NULL,0,NULL,0,NULL);
CREATE TABLE IF NOT EXISTS "Deck" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "serverId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "number" INTEGER,
    "language" TEXT NOT NULL,
    "size" INTEGER NOT NULL,
    "usualSince" DATETIME,
    "createdAt" DATETIME NOT NULL,
    "bytes" INTEGER NOT NULL DEFAULT 0, "previousId" TEXT, "lastingId" TEXT NOT NULL DEFAULT '', "nextCardId" INTEGER NOT NULL DEFAULT 0, "lastEdit" TEXT, "hiddenUntil" DATETIME);
INSERT INTO Deck VALUES('1584529096317075500','1131844058087375315','colours','Colours',1,'en',2,NULL,1797851575689,359,NULL,'1584529096317075500',2,'1584529097017524273',NULL);
INSERT INTO Deck VALUES('1584529097105604661','1131844058087375315','animales','Animales',1,'es',1,NULL,1797851575877,234,NULL,'1584529097105604661',1,NULL,NULL);
INSERT INTO Deck VALUES('1584529097197879352','dm:803357135954658213','mine','Mine',1,'de',1,NULL,1797851575899,232,NULL,'1584529097197879352',1,NULL,NULL);
CREATE TABLE IF NOT EXISTS "Card" (
    "deckId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "term" TEXT NOT NULL,
    "clue" TEXT NOT NULL,
    "length" INTEGER NOT NULL,
    "nthOfLength" INTEGER NOT NULL, "id" INTEGER NOT NULL DEFAULT 0,

    PRIMARY KEY ("deckId", "position")
);
INSERT INTO Card VALUES('1584529096317075500',0,'grey/gray','the colour of ash',4,0,0);
INSERT INTO Card VALUES('1584529096317075500',1,'crimson','a deep red',7,0,1);
INSERT INTO Card VALUES('1584529097105604661',0,'ñandú','an ostrich',5,0,0);
INSERT INTO Card VALUES('1584529097197879352',0,'das Mädchen','girl',10,0,0);
CREATE TABLE IF NOT EXISTS "Deal" (
    "deckId" TEXT NOT NULL,
    "slot" TEXT NOT NULL,
    "serverId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "gameNumber" INTEGER NOT NULL,
    "state" TEXT NOT NULL,

    PRIMARY KEY ("deckId", "slot")
);
INSERT INTO Deal VALUES('1584529096317075500','hangman:own:1131844058087375315:761084128856339664','1131844058087375315','761084128856339664',2,'{"size":2,"seed":903381116,"first":[],"index":1,"missed":[0]}');
CREATE TABLE IF NOT EXISTS "Challenge" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "serverId" TEXT NOT NULL,
    "channelId" TEXT NOT NULL,
    "cardId" TEXT,
    "format" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "starterId" TEXT NOT NULL,
    "starterName" TEXT NOT NULL,
    "opponentId" TEXT,
    "opponentName" TEXT,
    "source" TEXT NOT NULL,
    "rounds" INTEGER NOT NULL,
    "puzzles" TEXT NOT NULL,
    "startedAt" DATETIME NOT NULL,
    "deadline" DATETIME NOT NULL,
    "ending" TEXT
, "replyKey" TEXT, "closed" BOOLEAN NOT NULL DEFAULT false, "key" TEXT NOT NULL DEFAULT '', "homeChannelId" TEXT NOT NULL DEFAULT '', "minutes" INTEGER, "deletedPupils" INTEGER NOT NULL DEFAULT 0);
INSERT INTO Challenge VALUES('NE5Sm5SPacyJcJBV','1131844058087375315','1069723798580461147','1584529101010501749','race','quiz','Race','1133810279199118227','Ann',NULL,NULL,'{"deck":"Colours"}',2,'[{"prompt":"the colour of ash","answer":"grey/gray","accepted":["grey","gray","grey/gray"]},{"prompt":"a deep red","answer":"crimson","accepted":["crimson"]}]',1797851576737,1797852176737,NULL,'983593494874770100/0e80ad80-3cdb-4179-9bb3-b05e3ab3b8c8',1,'race','1069723798580461147',10,0);
INSERT INTO Challenge VALUES('WBMBV9r8MQA1tnU4','1131844058087375315','624035016856498087','1584529101773865090','race','mastermind','Club','1133810279199118227','Ann',NULL,NULL,'{}',3,'[{"level":"classic","rules":{"pegs":4,"colours":6,"guesses":10,"repeats":true},"secret":"BOBP"},{"level":"classic","rules":{"pegs":4,"colours":6,"guesses":10,"repeats":true},"secret":"YYRB"},{"level":"classic","rules":{"pegs":4,"colours":6,"guesses":10,"repeats":true},"secret":"BRRO"}]',1797851576966,1797852176966,NULL,'983593494874770100/a07e1dd9-08a5-4d82-a40b-07b458d44241',1,'club','1069723798580461147',10,0);
INSERT INTO Challenge VALUES('OTy5abFiKYRnASB1','1131844058087375315','1069723798580461147','1584531878235340947','homework','quadratic','Week 1','1133810279199118227','Ann',NULL,NULL,'{"file":"week.txt"}',2,'[{"equation":"x² − 5x + 6 = 0","a":"1","b":"-5","c":"6"},{"equation":"x² = 9","a":"1","b":"0","c":"-9"}]',1797852238782,1797980400000,NULL,'983593494874770100/b55a84d5-bf7d-4036-b4aa-13b5fcd9615e',1,'week 1','1069723798580461147',NULL,0);
INSERT INTO Challenge VALUES('NvF2NjBIqDNauEYR','1131844058087375315','1069723798580461147','1585619046231965869','duel','mastermind','','803357135954658213','Ben','589496159836788172','Cleo','{}',3,'[{"level":"classic","rules":{"pegs":4,"colours":6,"guesses":10,"repeats":true},"secret":"YYPP"},{"level":"classic","rules":{"pegs":4,"colours":6,"guesses":10,"repeats":true},"secret":"POBB"},{"level":"classic","rules":{"pegs":4,"colours":6,"guesses":10,"repeats":true},"secret":"BOYG"}]',1798111439991,1798113239991,NULL,'983593494874770100/0ec6916e-b95b-4867-b50b-76ea98df7773',0,'','1069723798580461147',30,0);
CREATE TABLE IF NOT EXISTS "Server" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "timeZone" TEXT NOT NULL DEFAULT 'UTC',
    "privateBoards" BOOLEAN NOT NULL DEFAULT false,
    "language" TEXT,
    "followedLanguage" TEXT NOT NULL DEFAULT 'en',
    "leftAt" DATETIME,
    "dailyChannelId" TEXT,
    "revealedDay" INTEGER
, "englishWords" BOOLEAN NOT NULL DEFAULT false, "teachersRoleId" TEXT);
INSERT INTO Server VALUES('1131844058087375315','Europe/Madrid',0,NULL,'en',NULL,'1069723798580461147',20807,0,NULL);
INSERT INTO Server VALUES('934596718345670985','UTC',0,'de','en',NULL,NULL,NULL,1,NULL);
CREATE TABLE IF NOT EXISTS "DeckSource" (
    "deckId" TEXT NOT NULL PRIMARY KEY,
    "json" TEXT NOT NULL
);
INSERT INTO DeckSource VALUES('1584529096317075500','{"rows":[[1,"term","clue"],[2,"grey/gray","the colour of ash"],[3,"crimson","a dep red"]],"exact":true,"notes":[],"choice":{"term":0,"clue":1,"header":true},"language":"en","languages":{}}');
INSERT INTO DeckSource VALUES('1584529097105604661','{"rows":[[1,"term","clue"],[2,"ñandú","an ostrich"]],"exact":true,"notes":[],"choice":{"term":0,"clue":1,"header":true},"language":"es","languages":{}}');
INSERT INTO DeckSource VALUES('1584529097197879352','{"rows":[[1,"term","clue"],[2,"das Mädchen","girl"]],"exact":true,"notes":[],"choice":{"term":0,"clue":1,"header":true},"language":"de","languages":{}}');
CREATE TABLE IF NOT EXISTS "Placing" (
    "challengeId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "serverId" TEXT NOT NULL,
    "rank" INTEGER NOT NULL,
    "solved" INTEGER NOT NULL,
    "guesses" INTEGER NOT NULL,
    "endedAt" DATETIME NOT NULL,

    PRIMARY KEY ("challengeId", "userId")
);
INSERT INTO Placing VALUES('NE5Sm5SPacyJcJBV','803357135954658213','1131844058087375315',1,2,2,1797852176737);
INSERT INTO Placing VALUES('NE5Sm5SPacyJcJBV','761084128856339664','1131844058087375315',2,1,1,1797852176737);
CREATE TABLE IF NOT EXISTS "Term" (
    "serverId" TEXT NOT NULL,
    "startedAt" DATETIME NOT NULL,
    "endedAt" DATETIME NOT NULL,

    PRIMARY KEY ("serverId", "startedAt")
);
INSERT INTO Term VALUES('1131844058087375315',0,1797851515520);
CREATE TABLE IF NOT EXISTS "DailyMention" (
    "serverId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "wanted" BOOLEAN NOT NULL,
    "requestId" TEXT NOT NULL,

    PRIMARY KEY ("serverId", "userId")
);
INSERT INTO DailyMention VALUES('1131844058087375315','803357135954658213',1,'1584528592094625822');
CREATE TABLE IF NOT EXISTS "Study" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "version" INTEGER NOT NULL,
    "userId" TEXT NOT NULL,
    "serverId" TEXT NOT NULL,
    "deckId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "side" TEXT NOT NULL,
    "progress" TEXT NOT NULL,
    "studiedAt" DATETIME NOT NULL
);
INSERT INTO Study VALUES('M3thyfur9ib1yBev',3,'803357135954658213','dm:803357135954658213','1584529097197879352','Mine','term','{"deckVersion":"1584529097197879352:","cards":1,"unclued":0,"seen":1,"learned":1,"position":0,"day":20808,"newLeft":9,"step":2,"returning":[],"last":{"verdict":"right","nearest":"das Mädchen","given":"das Mädchen","step":2,"asked":{"prompt":"girl","answer":"das Mädchen","accepted":["das Mädchen"],"cardId":0,"memory":{"state":1,"stability":0.212,"difficulty":6.4133,"reps":1,"lapses":0,"reviewedDay":20808,"dueDay":20808},"choices":[]},"after":{"state":2,"stability":0.24668919,"difficulty":6.40211507,"reps":2,"lapses":0,"reviewedDay":20808,"dueDay":20809}}}',1797851575971);
INSERT INTO Study VALUES('cbJUt9rvEMJJfpJ9',1,'803357135954658213','1131844058087375315','1584529096317075500','Colours','term','{"deckVersion":"1584529096317075500:1584529097017524273","cards":2,"unclued":0,"seen":0,"learned":0,"position":0,"day":20808,"newLeft":10,"step":1,"returning":[],"asked":{"prompt":"the colour of ash","answer":"grey/gray","accepted":["grey","gray","grey/gray"],"cardId":0,"choices":["crimson","grey/gray"]}}',1797851575988);
CREATE TABLE IF NOT EXISTS "SeenCard" (
    "studyId" TEXT NOT NULL,
    "cardId" INTEGER NOT NULL,
    "inDeck" BOOLEAN NOT NULL DEFAULT true,
    "dueDay" INTEGER NOT NULL,
    "memory" TEXT NOT NULL,

    PRIMARY KEY ("studyId", "cardId")
);
INSERT INTO SeenCard VALUES('M3thyfur9ib1yBev',0,1,20809,'{"state":2,"stability":0.24668919,"difficulty":6.40211507,"reps":2,"lapses":0,"reviewedDay":20808,"dueDay":20809}');
CREATE TABLE IF NOT EXISTS "Review" (
    "studyId" TEXT NOT NULL,
    "step" INTEGER NOT NULL,
    "cardId" INTEGER NOT NULL,
    "typed" BOOLEAN NOT NULL,
    "verdict" TEXT NOT NULL,
    "at" DATETIME NOT NULL,

    PRIMARY KEY ("studyId", "step")
);
INSERT INTO Review VALUES('M3thyfur9ib1yBev',1,0,1,'accent',1797851575951);
INSERT INTO Review VALUES('M3thyfur9ib1yBev',2,0,1,'right',1797851575971);
CREATE TABLE IF NOT EXISTS "Extension" (
    "challengeId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "serverId" TEXT NOT NULL,
    "deadline" DATETIME NOT NULL,

    PRIMARY KEY ("challengeId", "userId")
);
INSERT INTO Extension VALUES('OTy5abFiKYRnASB1','589496159836788172','1131844058087375315',1798239600000);
CREATE TABLE IF NOT EXISTS "Class" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "serverId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "roleId" TEXT
);
INSERT INTO Class VALUES('1069723798580461147','1131844058087375315','9A','9a',NULL);
CREATE TABLE IF NOT EXISTS "Member" (
    "classId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "serverId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "teacher" BOOLEAN NOT NULL,
    "joinedAt" DATETIME NOT NULL,
    "leftAt" DATETIME,

    PRIMARY KEY ("classId", "userId")
);
INSERT INTO Member VALUES('1069723798580461147','1133810279199118227','1131844058087375315','Ann',1,1797852238757,NULL);
INSERT INTO Member VALUES('1069723798580461147','589496159836788172','1131844058087375315','Cleo',0,1797852238774,NULL);
INSERT INTO Member VALUES('1069723798580461147','803357135954658213','1131844058087375315','Ben',0,1797852238951,NULL);
CREATE TABLE IF NOT EXISTS "RefusedPost" (
    "serverId" TEXT NOT NULL,
    "channelId" TEXT NOT NULL,
    "cause" TEXT NOT NULL,
    "at" DATETIME NOT NULL,

    PRIMARY KEY ("serverId", "channelId")
);
INSERT INTO RefusedPost VALUES('1131844058087375315','624035016856498087','hidden',1797852238519);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('Login',0);
CREATE INDEX "Game_userId_serverId_endedAt_idx" ON "Game"("userId", "serverId", "endedAt");
CREATE UNIQUE INDEX "Game_slot_number_key" ON "Game"("slot", "number");
CREATE INDEX "Game_ended" ON "Game"("serverId", "kind", "outcome", "ranked", "userId", "endedAt", "turns", "score", "saved", "mode", "number") WHERE "endedAt" IS NOT NULL;
CREATE INDEX "Game_open" ON "Game"("serverId", "userId") WHERE "endedAt" IS NULL;
CREATE INDEX "DueWork_at_idx" ON "DueWork"("at");
CREATE UNIQUE INDEX "Deck_serverId_key_number_key" ON "Deck"("serverId", "key", "number");
CREATE INDEX "Card_deckId_length_nthOfLength_idx" ON "Card"("deckId", "length", "nthOfLength");
CREATE INDEX "Deal_userId_idx" ON "Deal"("userId");
CREATE INDEX "Challenge_serverId_startedAt_idx" ON "Challenge"("serverId", "startedAt");
CREATE INDEX "Challenge_starterId_idx" ON "Challenge"("starterId");
CREATE INDEX "Challenge_opponentId_idx" ON "Challenge"("opponentId");
CREATE INDEX "Game_attempts" ON "Game"("userId", "serverId", "deadline") WHERE "challengeId" IS NOT NULL;
CREATE INDEX "Game_challenge" ON "Game"("challengeId", "number", "userId", "outcome", "turns", "endedAt", "startedAt", "deadline") WHERE "challengeId" IS NOT NULL;
CREATE INDEX "Placing_serverId_rank_endedAt_userId_idx" ON "Placing"("serverId", "rank", "endedAt", "userId");
CREATE INDEX "Placing_userId_serverId_idx" ON "Placing"("userId", "serverId");
CREATE INDEX "Challenge_serverId_channelId_startedAt_idx" ON "Challenge"("serverId", "channelId", "startedAt");
CREATE INDEX "Challenge_serverId_key_idx" ON "Challenge"("serverId", "key");
CREATE INDEX "Deck_lastingId_idx" ON "Deck"("lastingId");
CREATE UNIQUE INDEX "Card_deckId_id_key" ON "Card"("deckId", "id");
CREATE INDEX "DailyMention_userId_idx" ON "DailyMention"("userId");
CREATE INDEX "Game_won" ON "Game"("serverId", "endedAt", "mode", "ranked", "userId", "stars", "outcome") WHERE "outcome" = 'won' AND "stars" >= 0;
CREATE INDEX "Participant_gameId_idx" ON "Participant"("gameId");
CREATE INDEX "Study_userId_idx" ON "Study"("userId");
CREATE INDEX "Study_serverId_idx" ON "Study"("serverId");
CREATE INDEX "SeenCard_studyId_inDeck_dueDay_cardId_idx" ON "SeenCard"("studyId", "inDeck", "dueDay", "cardId");
CREATE INDEX "Card_deckId_clue_idx" ON "Card"("deckId", "clue");
CREATE INDEX "Card_deckId_term_idx" ON "Card"("deckId", "term");
CREATE INDEX "Challenge_serverId_homeChannelId_startedAt_idx" ON "Challenge"("serverId", "homeChannelId", "startedAt");
CREATE INDEX "Extension_serverId_deadline_idx" ON "Extension"("serverId", "deadline");
CREATE INDEX "Extension_userId_idx" ON "Extension"("userId");
CREATE UNIQUE INDEX "Class_serverId_key_key" ON "Class"("serverId", "key");
CREATE INDEX "Member_userId_serverId_idx" ON "Member"("userId", "serverId");
