CREATE TABLE "Card" (
    "deckId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "term" TEXT NOT NULL,
    "clue" TEXT NOT NULL,
    "length" INTEGER NOT NULL,
    "nthOfLength" INTEGER NOT NULL,

    PRIMARY KEY ("deckId", "position")
);
INSERT INTO "Card" VALUES('xARNaPXWl7IU',0,'ñandú','an ostrich',5,0);
INSERT INTO "Card" VALUES('Q-RwgGoWoNfJ',0,'ribosome','makes proteins',8,0);
INSERT INTO "Card" VALUES('Q-RwgGoWoNfJ',1,'nucleus','holds DNA',7,0);
CREATE TABLE "Challenge" (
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
    "voided" TEXT
, "replyKey" TEXT);
INSERT INTO "Challenge" VALUES('JQ0kr4Ij6OBSsNp8','1131844058087375315','1069723798580461147','1586059383786176512','race','mastermind','Race','1133810279199118227','Ann',NULL,NULL,'{}',1,'[{"level":"classic","rules":{"pegs":4,"colours":6,"guesses":10,"repeats":true},"secret":"GBGY"}]',1798216424587,1798216425083,NULL,'983593494874770100/84444592-a120-48ac-b4f0-3846fc94ad2b');
INSERT INTO "Challenge" VALUES('3dKI9EYbq7JYbRiw','1131844058087375315','1069723798580461147',NULL,'duel','hangman','','803357135954658213','Ben','589496159836788172','Cleo','{}',1,'[{"word":"cell"}]',1798216427554,1798216427582,'declined','983593494874770100/29cd49ef-728a-4e78-8ff5-ccd761d177f4');
INSERT INTO "Challenge" VALUES('4RsujpNT1XPFJABA','1131844058087375315','1069723798580461147','1586059396763353088','homework','quadratic','Week 1','1133810279199118227','Ann',NULL,NULL,'{"file":"w.csv"}',2,'[{"equation":"x² − 5x + 6 = 0","a":"1","b":"-5","c":"6"},{"equation":"x² = 2","a":"1","b":"0","c":"-2"}]',1798216427606,1798326000000,NULL,'983593494874770100/4e50efed-0776-401d-8bf3-c6dadb40e02e');
CREATE TABLE "DailySecret" (
    "day" INTEGER NOT NULL,
    "serverId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "setup" TEXT NOT NULL,

    PRIMARY KEY ("day", "serverId", "kind")
);
INSERT INTO "DailySecret" VALUES(20812,'1131844058087375315','mastermind','{"level":"classic","rules":{"pegs":4,"colours":6,"guesses":10,"repeats":true},"secret":"GRBG"}');
CREATE TABLE "Deal" (
    "deckId" TEXT NOT NULL,
    "slot" TEXT NOT NULL,
    "serverId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "gameNumber" INTEGER NOT NULL,
    "state" TEXT NOT NULL,

    PRIMARY KEY ("deckId", "slot")
);
CREATE TABLE "Deck" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "serverId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "number" INTEGER,
    "language" TEXT NOT NULL,
    "size" INTEGER NOT NULL,
    "usualSince" DATETIME,
    "createdAt" DATETIME NOT NULL,
    "source" TEXT NOT NULL
);
INSERT INTO "Deck" VALUES('xARNaPXWl7IU','1131844058087375315','animales','Animales',1,'es',1,NULL,1798216424131,'{"languages":{"term":"es","clue":"es"},"entries":[[1,"ñandú","an ostrich"]]}');
INSERT INTO "Deck" VALUES('Q-RwgGoWoNfJ','1131844058087375315','cells','Cells',1,'en',2,NULL,1798216424260,'{"languages":{},"entries":[[1,"ribosome","makes proteins"],[2,"nucleus","holds DNA"]]}');
CREATE TABLE "DueWork" (
    "key" TEXT NOT NULL PRIMARY KEY,
    "serverId" TEXT NOT NULL,
    "at" DATETIME NOT NULL,
    "claim" TEXT,
    "tries" INTEGER NOT NULL DEFAULT 0,
    "again" DATETIME,
    "posted" INTEGER NOT NULL DEFAULT 0,
    "sendingAt" DATETIME
);
INSERT INTO "DueWork" VALUES('challenge:finish:4RsujpNT1XPFJABA','1131844058087375315',1798326002000,NULL,0,NULL,0,NULL);
INSERT INTO "DueWork" VALUES('settings:daily:20812:1131844058087375315','1131844058087375315',1798239603000,NULL,0,NULL,0,NULL);
CREATE TABLE "Game" (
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
, "challengeId" TEXT);
INSERT INTO "Game" VALUES('WYa2CpNSyyYXrSkp','mastermind:own:1131844058087375315:803357135954658213',1,2,'mastermind','solo','1131844058087375315','803357135954658213','Ben',0,'{"level":"classic","rules":{"pegs":4,"colours":6,"guesses":10,"repeats":true},"secret":"YPPR"}','[{"id":"1586059375666003968","at":1798216422717,"act":"start"},{"id":"1586059377893179392","at":1798216423248,"act":"move","move":{"guess":"YPPR"}}]',NULL,'won',1,1,0,1798216423248,0,NULL);
INSERT INTO "Game" VALUES('43mhqRtWyg0AF_x7','mastermind:daily:1131844058087375315:1133810279199118227',20812,2,'mastermind','daily','1131844058087375315','1133810279199118227','Ann',1,'{"level":"classic","rules":{"pegs":4,"colours":6,"guesses":10,"repeats":true},"secret":"GRBG"}','[{"id":"1586059380732723200","at":1798216423925,"act":"start"},{"id":"1586059381441560576","at":1798216424094,"act":"move","move":{"guess":"GRBG"}}]',1798239600000,'won',1,1,0,1798216424094,0,NULL);
INSERT INTO "Game" VALUES('CArPMCC8L8-A9cuI','hangman:channel:1131844058087375315:1069723798580461147',1,3,'hangman','host','1131844058087375315','1133810279199118227','Ann',0,'{"word":"enzyme"}','[{"id":"1586059382574022656","at":1798216424364,"who":{"id":"1133810279199118227","name":"Ann"},"act":"start"},{"id":"1586059382712434688","at":1798216424397,"who":{"id":"803357135954658213","name":"Ben"},"act":"move","move":{"guess":"e"}},{"id":"1586059382863429632","at":1798216424433,"who":{"id":"589496159836788172","name":"Cleo"},"act":"move","move":{"guess":"enzyme"}}]',NULL,'won',0,2,30,1798216424433,0,NULL);
INSERT INTO "Game" VALUES('O5co27amJJNvZ7uG','hangman:own:1131844058087375315:589496159836788172',1,3,'hangman','solo','1131844058087375315','589496159836788172','Cleo',1,'{"word":"ñandu","term":"ñandú","alphabet":{"language":"es","letters":"abcdefghijklmnñopqrstuvwxyz","vowels":"aeiou"},"clue":"an ostrich","deck":"Animales"}','[{"id":"1586059383014424576","at":1798216424469,"act":"start"},{"id":"1586059383115087872","at":1798216424493,"act":"move","move":{"guess":"ñ"}}]',NULL,'open',1,1,0,NULL,0,NULL);
INSERT INTO "Game" VALUES('o4X93yib-QsYgmyW','mastermind:own:1131844058087375315:803357135954658213',2,3,'mastermind','solo','1131844058087375315','803357135954658213','Ben',1,'{"level":"easy","rules":{"pegs":4,"colours":6,"guesses":10,"repeats":false},"secret":"BOYP"}','[{"id":"1586059383211556864","at":1798216424516,"act":"start"},{"id":"1586059383299637248","at":1798216424537,"act":"move","move":{"guess":"RRRR"}}]',NULL,'open',0,1,0,NULL,0,NULL);
INSERT INTO "Game" VALUES('tsk73rjJ_nSwAbUp','mastermind:challenge:JQ0kr4Ij6OBSsNp8:803357135954658213',1,2,'mastermind','challenge','1131844058087375315','803357135954658213','Ben',1,'{"level":"classic","rules":{"pegs":4,"colours":6,"guesses":10,"repeats":true},"secret":"GBGY"}','[{"id":"1586059383786176513.next","at":1798216424653,"act":"start"},{"id":"1586059385283543040","at":1798216425010,"act":"move","move":{"guess":"GBGY"}}]',1798216425083,'won',0,1,0,1798216425010,0,'JQ0kr4Ij6OBSsNp8');
INSERT INTO "Game" VALUES('QsnGICFa9M52F7zM','mastermind:challenge:JQ0kr4Ij6OBSsNp8:589496159836788172',1,2,'mastermind','challenge','1131844058087375315','589496159836788172','Cleo',1,'{"level":"classic","rules":{"pegs":4,"colours":6,"guesses":10,"repeats":true},"secret":"GBGY"}','[{"id":"1586059385350651904.next","at":1798216425026,"act":"start"},{"id":"1586059385514229760","at":1798216425065,"act":"quit"}]',1798216425083,'lost',0,0,0,1798216425065,0,'JQ0kr4Ij6OBSsNp8');
INSERT INTO "Game" VALUES('JQ0kr4Ij6OBSsNp8.803357135954658213','challenge:challenge:JQ0kr4Ij6OBSsNp8:803357135954658213',1,1,'challenge','placing','1131844058087375315','803357135954658213','Ben',0,'{"challenge":"JQ0kr4Ij6OBSsNp8","rank":1}','[]',NULL,'won',1,1,1,1798216425083,0,NULL);
INSERT INTO "Game" VALUES('JQ0kr4Ij6OBSsNp8.589496159836788172','challenge:challenge:JQ0kr4Ij6OBSsNp8:589496159836788172',1,1,'challenge','placing','1131844058087375315','589496159836788172','Cleo',0,'{"challenge":"JQ0kr4Ij6OBSsNp8","rank":2}','[]',NULL,'lost',1,0,0,1798216425083,0,NULL);
INSERT INTO "Game" VALUES('J9nKLyYNotJ5-5-V','quadratic:challenge:4RsujpNT1XPFJABA:803357135954658213',1,3,'quadratic','challenge','1131844058087375315','803357135954658213','Ben',1,'{"equation":"x² − 5x + 6 = 0","a":"1","b":"-5","c":"6"}','[{"id":"1586059396763353089.next","at":1798216427747,"act":"start"},{"id":"1586059397363138560","at":1798216427890,"act":"move","move":{"answer":"-2, -3"}},{"id":"1586059397975506944","at":1798216428036,"act":"move","move":{"answer":"x = 2 or 3"}}]',1798326000000,'won',0,2,0,1798216428036,0,'4RsujpNT1XPFJABA');
INSERT INTO "Game" VALUES('cLaJCdNOmlicg3R9','quadratic:challenge:4RsujpNT1XPFJABA:803357135954658213',2,1,'quadratic','challenge','1131844058087375315','803357135954658213','Ben',1,'{"equation":"x² = 2","a":"1","b":"0","c":"-2"}','[{"id":"1586059397975506944.next","at":1798216428036,"act":"start"}]',1798326000000,'open',0,0,0,NULL,0,'4RsujpNT1XPFJABA');
CREATE TABLE "HiddenPlayer" (
    "userId" TEXT NOT NULL PRIMARY KEY
);
INSERT INTO "HiddenPlayer" VALUES('589496159836788172');
CREATE TABLE "Login" (
    "bucket" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "at" DATETIME NOT NULL
);
CREATE TABLE "Participant" (
    "userId" TEXT NOT NULL,
    "gameId" TEXT NOT NULL,
    "serverId" TEXT NOT NULL,
    "moved" BOOLEAN NOT NULL,

    PRIMARY KEY ("userId", "gameId")
);
INSERT INTO "Participant" VALUES('1133810279199118227','CArPMCC8L8-A9cuI','1131844058087375315',0);
INSERT INTO "Participant" VALUES('803357135954658213','CArPMCC8L8-A9cuI','1131844058087375315',1);
INSERT INTO "Participant" VALUES('589496159836788172','CArPMCC8L8-A9cuI','1131844058087375315',1);
CREATE TABLE "Server" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "timeZone" TEXT NOT NULL DEFAULT 'UTC',
    "termStartedAt" DATETIME,
    "earlierTerms" TEXT NOT NULL DEFAULT '[]',
    "privateBoards" BOOLEAN NOT NULL DEFAULT false,
    "language" TEXT,
    "followedLanguage" TEXT NOT NULL DEFAULT 'en',
    "leftAt" DATETIME,
    "dailyChannelId" TEXT,
    "revealedDay" INTEGER
);
INSERT INTO "Server" VALUES('1131844058087375315','Europe/Madrid',1798216423294,'[]',1,NULL,'en',NULL,'1069723798580461147',NULL);
INSERT INTO "Server" VALUES('934596718345670985','UTC',NULL,'[]',0,'de','en',NULL,NULL,NULL);
CREATE TABLE "_prisma_migrations" (
    "id" VARCHAR(36) PRIMARY KEY NOT NULL,
    "checksum" VARCHAR(64) NOT NULL,
    "finished_at" DATETIME,
    "migration_name" VARCHAR(255) NOT NULL,
    "logs" TEXT,
    "rolled_back_at" DATETIME,
    "started_at" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "applied_steps_count" INTEGER NOT NULL DEFAULT 0
  );
INSERT INTO "_prisma_migrations" VALUES('b9de14ed-fa69-417f-8274-006412819e85','27451b4c7c27bd760a8a5f92cd853b5982cb804ce3a1b6827d73a0c9f197f38e','2026-12-25 16:33:41','20261225061854_initial',NULL,NULL,'2026-12-25 16:33:41',1);
INSERT INTO "_prisma_migrations" VALUES('4e176c76-3ee9-4df0-a06e-b6cbb6a48afb','10ecc28e75771a4c387deeb7f132a9e3f354d547cc0c6134cbf84eecfefa7ee8','2026-12-25 16:33:41','20261225150056_participants_and_terms',NULL,NULL,'2026-12-25 16:33:41',1);
INSERT INTO "_prisma_migrations" VALUES('121870c5-b4fa-442b-8dbf-de6320391dc9','aa0230c391f45ef6234b91ddd1393a18439abce82852775a52d2b8082444cdf9','2026-12-25 16:33:41','20261225153123_due_work',NULL,NULL,'2026-12-25 16:33:41',1);
INSERT INTO "_prisma_migrations" VALUES('087dfb5a-826b-4b16-9387-8ec9e1f75619','c013c49cf2f541e73294deebde562ec886c32eb8417925ac0cd96402f611bcc2','2026-12-25 16:33:41','20261225153129_decks',NULL,NULL,'2026-12-25 16:33:41',1);
INSERT INTO "_prisma_migrations" VALUES('f76ce37c-7e3a-499b-8ba8-4522e68d3ee1','7c227b1495d018acaf89c41073a4dfce0caade004ac0b795836b9f90f347de9a','2026-12-25 16:33:41','20261225155132_challenges',NULL,NULL,'2026-12-25 16:33:41',1);
INSERT INTO "_prisma_migrations" VALUES('26cd8bc1-2a55-443b-83d3-640c9294e48f','ca3a5669f83060f632368413294a1285cf8a90cf024918fc748cc4f7388fe79a','2026-12-25 16:33:41','20261225162216_languages',NULL,NULL,'2026-12-25 16:33:41',1);
CREATE INDEX "Game_userId_serverId_endedAt_idx" ON "Game"("userId", "serverId", "endedAt");
CREATE UNIQUE INDEX "Game_slot_number_key" ON "Game"("slot", "number");
CREATE INDEX "Game_ended" ON "Game"("serverId", "kind", "outcome", "ranked", "userId", "endedAt", "turns", "score", "saved", "mode", "number") WHERE "endedAt" IS NOT NULL;
CREATE INDEX "Game_open" ON "Game"("serverId") WHERE "endedAt" IS NULL;
CREATE INDEX "DueWork_at_idx" ON "DueWork"("at");
CREATE UNIQUE INDEX "Deck_serverId_key_number_key" ON "Deck"("serverId", "key", "number");
CREATE INDEX "Card_deckId_length_nthOfLength_idx" ON "Card"("deckId", "length", "nthOfLength");
CREATE INDEX "Deal_userId_idx" ON "Deal"("userId");
CREATE INDEX "Challenge_serverId_startedAt_idx" ON "Challenge"("serverId", "startedAt");
CREATE INDEX "Challenge_starterId_idx" ON "Challenge"("starterId");
CREATE INDEX "Challenge_opponentId_idx" ON "Challenge"("opponentId");
CREATE INDEX "Game_attempts" ON "Game"("userId", "serverId", "deadline") WHERE "challengeId" IS NOT NULL;
CREATE INDEX "Game_challenge" ON "Game"("challengeId") WHERE "challengeId" IS NOT NULL;
