BEGIN TRANSACTION;
CREATE TABLE "DailySecret" (
    "day" INTEGER NOT NULL,
    "serverId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "setup" TEXT NOT NULL,

    PRIMARY KEY ("day", "serverId", "kind")
);
INSERT INTO "DailySecret" VALUES(20812,'1131844058087375315','mastermind','{"level":"classic","rules":{"pegs":4,"colours":6,"guesses":10,"repeats":true},"secret":"PRYP"}');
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
);
INSERT INTO "Game" VALUES('2f3gwe7E0OQjo9Z7','hangman:own:1131844058087375315:1133810279199118227',1,4,'hangman','solo','1131844058087375315','1133810279199118227','Ann',0,'{"word":"age"}','[{"id":"1585937727923159040","at":1798187419635,"act":"start"},{"id":"1585937729160478720","at":1798187419930,"act":"move","move":{"guess":"a"}},{"id":"1585937729403748352","at":1798187419988,"act":"move","move":{"guess":"g"}},{"id":"1585937729722515456","at":1798187420064,"act":"move","move":{"guess":"e"}}]',NULL,'won',1,3,18,1798187420064,1);
INSERT INTO "Game" VALUES('fSf2QSmmfsgWmzcL','hangman:own:1131844058087375315:1133810279199118227',2,7,'hangman','solo','1131844058087375315','1133810279199118227','Ann',0,'{"word":"age"}','[{"id":"1585937734512410624","at":1798187421206,"act":"start"},{"id":"1585937734705348608","at":1798187421252,"act":"move","move":{"guess":"a"}},{"id":"1585937734839566336","at":1798187421284,"act":"move","move":{"guess":"e"}},{"id":"1585937734952812545","at":1798187421311,"act":"visit"},{"id":"1585937735024115712","at":1798187421328,"act":"move","move":{"guess":"r"}},{"id":"1585937735267385344","at":1798187421386,"act":"move","move":{"guess":"o"}},{"id":"1585937735300939776","at":1798187421394,"act":"move","move":{"guess":"g"}}]',NULL,'won',1,5,9,1798187421394,1);
INSERT INTO "Game" VALUES('I7NTlsCeFHSLlQ28','hangman:own:1131844058087375315:803357135954658213',1,5,'hangman','solo','1131844058087375315','803357135954658213','Ben',0,'{"word":"age"}','[{"id":"1585937735535820800","at":1798187421450,"act":"start"},{"id":"1585937735607123969","at":1798187421467,"act":"move","move":{"guess":"x"}},{"id":"1585937735670038529","at":1798187421482,"act":"move","move":{"guess":"a"}},{"id":"1585937735758118912","at":1798187421503,"act":"move","move":{"guess":"g"}},{"id":"1585937735837810688","at":1798187421522,"act":"move","move":{"guess":"e"}}]',NULL,'won',1,4,15,1798187421522,0);
INSERT INTO "Game" VALUES('ETqX4FYeGNevvCSO','hangman:own:1131844058087375315:803357135954658213',2,5,'hangman','solo','1131844058087375315','803357135954658213','Ben',0,'{"word":"age"}','[{"id":"1585937735930085377","at":1798187421544,"act":"start"},{"id":"1585937736001388544","at":1798187421561,"act":"move","move":{"guess":""}},{"id":"1585937736135606272","at":1798187421593,"act":"move","move":{"guess":"i"}},{"id":"1585937736223686656","at":1798187421614,"act":"move","move":{"guess":"o"}},{"id":"1585937736311767041","at":1798187421635,"act":"move","move":{"guess":"u"}}]',NULL,'lost',1,4,0,1798187421635,0);
INSERT INTO "Game" VALUES('lbYF93p4asEDE7Zn','mastermind:daily:1131844058087375315:1133810279199118227',20812,3,'mastermind','daily','1131844058087375315','1133810279199118227','Ann',1,'{"level":"classic","rules":{"pegs":4,"colours":6,"guesses":10,"repeats":true},"secret":"PRYP"}','[{"id":"1585937736391458816","at":1798187421654,"act":"start"},{"id":"1585937738245341184","at":1798187422096,"act":"move","move":{"guess":"RGRR"}},{"id":"1585937738329227264","at":1798187422116,"act":"move","move":{"guess":"PRYP"}}]',1798210800000,'won',1,2,0,1798187422116,0);
INSERT INTO "Game" VALUES('DhWOy_pJRo5RoZrF','mastermind:own:1131844058087375315:1133810279199118227',1,4,'mastermind','solo','1131844058087375315','1133810279199118227','Ann',0,'{"level":"classic","rules":{"pegs":4,"colours":6,"guesses":10,"repeats":true},"secret":"GOPO"}','[{"id":"1585937738429890561","at":1798187422140,"act":"start"},{"id":"1585937738526359552","at":1798187422163,"act":"move","move":{"guess":"RRRR"}},{"id":"1585937738606051329","at":1798187422182,"act":"move","move":{"guess":"RRRR"}},{"id":"1585937738685743105","at":1798187422201,"act":"move","move":{"guess":"GOPO"}}]',NULL,'won',1,3,0,1798187422201,0);
INSERT INTO "Game" VALUES('1tv_E5v03S1NNENk','mastermind:own:1131844058087375315:589496159836788172',1,2,'mastermind','solo','1131844058087375315','589496159836788172','Cleo',0,'{"level":"classic","rules":{"pegs":4,"colours":6,"guesses":10,"repeats":true},"secret":"POGP"}','[{"id":"1585937738765434880","at":1798187422220,"act":"start"},{"id":"1585937738895458304","at":1798187422251,"act":"move","move":{"guess":"POGP"}}]',NULL,'won',1,1,0,1798187422251,0);
INSERT INTO "Game" VALUES('-CwbJgNCFV-oNcaX','mastermind:own:1131844058087375315:803357135954658213',1,2,'mastermind','practice','1131844058087375315','803357135954658213','Ben',0,'{"level":"easy","rules":{"pegs":4,"colours":6,"guesses":10,"repeats":false},"secret":"PBRO"}','[{"id":"1585937738945789953","at":1798187422263,"act":"start"},{"id":"1585937739059036160","at":1798187422290,"act":"move","move":{"guess":"PBRO"}}]',NULL,'won',0,1,0,1798187422290,0);
INSERT INTO "Game" VALUES('WF1buIXlXZ6qpXp1','mastermind:own:1131844058087375315:803357135954658213',2,2,'mastermind','solo','1131844058087375315','803357135954658213','Ben',0,'{"level":"classic","rules":{"pegs":4,"colours":6,"guesses":10,"repeats":true},"secret":"POYG"}','[{"id":"1585937739126145025","at":1798187422306,"act":"start"},{"id":"1585937739222614017","at":1798187422329,"act":"quit"}]',NULL,'dropped',1,0,0,1798187422329,0);
INSERT INTO "Game" VALUES('aJ5yl8Hp5x6EAuZH','mastermind:own:1131844058087375315:803357135954658213',3,3,'mastermind','solo','1131844058087375315','803357135954658213','Ben',1,'{"level":"hard","rules":{"pegs":5,"colours":8,"guesses":12,"repeats":true},"secret":"CBGGB"}','[{"id":"1585937739335860225","at":1798187422356,"act":"start"},{"id":"1585937739512020992","at":1798187422398,"act":"move","move":{"guess":"RGBYP"}},{"id":"1585937739583324161","at":1798187422415,"act":"move","move":{"hint":"GRROT","fits":7070}}]',NULL,'open',0,1,0,NULL,0);
INSERT INTO "Game" VALUES('CnrRCDLe82UOwh7m','hangman:channel:1131844058087375315:1069723798580461147',1,2,'hangman','host','1131844058087375315','1133810279199118227','Ann',0,'{"word":"amino acid"}','[{"id":"1585937740778700800","at":1798187422700,"who":{"id":"1133810279199118227","name":"Ann"},"act":"start"},{"id":"1585937740870975489","at":1798187422722,"who":{"id":"589496159836788172","name":"Cleo"},"act":"move","move":{"guess":"a"}}]',NULL,'open',0,1,0,NULL,0);
INSERT INTO "Game" VALUES('Yp9hN152UmZYCOJ8','hangman:own:dm:1133810279199118227:1133810279199118227',1,1,'hangman','solo','dm:1133810279199118227','1133810279199118227','Ann',0,'{"word":"age"}','[{"id":"1585937740946472960","at":1798187422740,"act":"start"}]',NULL,'open',1,0,0,NULL,0);
CREATE TABLE "HiddenPlayer" (
    "userId" TEXT NOT NULL PRIMARY KEY
);
INSERT INTO "HiddenPlayer" VALUES('589496159836788172');
CREATE TABLE "Login" (
    "bucket" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "at" DATETIME NOT NULL
);
CREATE TABLE "Server" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "timeZone" TEXT NOT NULL DEFAULT 'UTC',
    "termStartedAt" DATETIME,
    "words" TEXT
);
INSERT INTO "Server" VALUES('1131844058087375315','Asia/Tokyo',1798187420493,'enzyme');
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
INSERT INTO "_prisma_migrations" VALUES('c86056ff-cd1c-4406-b050-2fd19c0370ed','27451b4c7c27bd760a8a5f92cd853b5982cb804ce3a1b6827d73a0c9f197f38e','2026-12-25 08:30:18','20261225061854_initial',NULL,NULL,'2026-12-25 08:30:18',1);
CREATE INDEX "Game_boards" ON "Game"("serverId", "kind", "outcome", "ranked", "userId", "endedAt", "turns", "score", "saved", "mode", "number");
CREATE INDEX "Game_userId_serverId_endedAt_idx" ON "Game"("userId", "serverId", "endedAt");
CREATE INDEX "Game_mode_id_idx" ON "Game"("mode", "id");
CREATE UNIQUE INDEX "Game_slot_number_key" ON "Game"("slot", "number");
DELETE FROM "sqlite_sequence";
COMMIT;
