CREATE TABLE public."Card" (
    "deckId" text NOT NULL,
    "position" integer NOT NULL,
    term text NOT NULL,
    clue text NOT NULL,
    length integer NOT NULL,
    "nthOfLength" integer NOT NULL
);
CREATE TABLE public."Challenge" (
    id text NOT NULL,
    "serverId" text NOT NULL,
    "channelId" text NOT NULL,
    "cardId" text,
    format text NOT NULL,
    kind text NOT NULL,
    name text NOT NULL,
    "starterId" text NOT NULL,
    "starterName" text NOT NULL,
    "opponentId" text,
    "opponentName" text,
    source text NOT NULL,
    rounds integer NOT NULL,
    puzzles text NOT NULL,
    "startedAt" timestamp(3) without time zone NOT NULL,
    deadline timestamp(3) without time zone NOT NULL,
    voided text,
    "replyKey" text
);
CREATE TABLE public."DailySecret" (
    day integer NOT NULL,
    "serverId" text NOT NULL,
    kind text NOT NULL,
    setup text NOT NULL
);
CREATE TABLE public."Deal" (
    "deckId" text NOT NULL,
    slot text NOT NULL,
    "serverId" text NOT NULL,
    "userId" text NOT NULL,
    "gameNumber" integer NOT NULL,
    state text NOT NULL
);
CREATE TABLE public."Deck" (
    id text NOT NULL,
    "serverId" text NOT NULL,
    key text NOT NULL,
    name text NOT NULL,
    number integer,
    language text NOT NULL,
    size integer NOT NULL,
    "usualSince" timestamp(3) without time zone,
    "createdAt" timestamp(3) without time zone NOT NULL,
    source text NOT NULL
);
CREATE TABLE public."DueWork" (
    key text NOT NULL,
    "serverId" text NOT NULL,
    at timestamp(3) without time zone NOT NULL,
    claim text,
    tries integer DEFAULT 0 NOT NULL,
    again timestamp(3) without time zone,
    posted integer DEFAULT 0 NOT NULL,
    "sendingAt" timestamp(3) without time zone
);
CREATE TABLE public."Game" (
    id text NOT NULL,
    slot text NOT NULL,
    number integer NOT NULL,
    version integer NOT NULL,
    kind text NOT NULL,
    mode text NOT NULL,
    "serverId" text NOT NULL,
    "userId" text NOT NULL,
    name text NOT NULL,
    private boolean NOT NULL,
    setup text NOT NULL,
    log text NOT NULL,
    deadline timestamp(3) without time zone,
    outcome text NOT NULL,
    ranked boolean NOT NULL,
    turns integer NOT NULL,
    score integer NOT NULL,
    "endedAt" timestamp(3) without time zone,
    saved boolean DEFAULT false NOT NULL,
    "challengeId" text
);
CREATE TABLE public."HiddenPlayer" (
    "userId" text NOT NULL
);
CREATE TABLE public."Login" (
    bucket integer NOT NULL,
    at timestamp(3) without time zone NOT NULL
);
CREATE TABLE public."Participant" (
    "userId" text NOT NULL,
    "gameId" text NOT NULL,
    "serverId" text NOT NULL,
    moved boolean NOT NULL
);
CREATE TABLE public."Server" (
    id text NOT NULL,
    "timeZone" text DEFAULT 'UTC'::text NOT NULL,
    "termStartedAt" timestamp(3) without time zone,
    "earlierTerms" text DEFAULT '[]'::text NOT NULL,
    "leftAt" timestamp(3) without time zone,
    "privateBoards" boolean DEFAULT false NOT NULL,
    "dailyChannelId" text,
    "revealedDay" integer,
    "followedLanguage" text DEFAULT 'en'::text NOT NULL,
    language text
);
CREATE TABLE public._prisma_migrations (
    id character varying(36) NOT NULL,
    checksum character varying(64) NOT NULL,
    finished_at timestamp with time zone,
    migration_name character varying(255) NOT NULL,
    logs text,
    rolled_back_at timestamp with time zone,
    started_at timestamp with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    applied_steps_count integer DEFAULT 0 NOT NULL
);
INSERT INTO public."Card" VALUES ('-dvjF-68r2wN', 0, 'ñandú', 'an ostrich', 5, 0);
INSERT INTO public."Card" VALUES ('SNAzyy9BEoLb', 0, 'ribosome', 'makes proteins', 8, 0);
INSERT INTO public."Card" VALUES ('SNAzyy9BEoLb', 1, 'nucleus', 'holds DNA', 7, 0);
INSERT INTO public."Challenge" VALUES ('R-1DCUI6XnS8W01F', '1131844058087375315', '1069723798580461147', '1586059457085833216', 'race', 'mastermind', 'Race', '1133810279199118227', 'Ann', NULL, NULL, '{}', 1, '[{"level":"classic","rules":{"pegs":4,"colours":6,"guesses":10,"repeats":true},"secret":"YPBO"}]', '2026-12-25 16:34:02.084', '2026-12-25 16:34:02.422', NULL, '983593494874770100/751c17ec-08d9-49b4-a1d6-2ea1534d14e4');
INSERT INTO public."Challenge" VALUES ('bDQjkp0j9mEtceFN', '1131844058087375315', '1069723798580461147', NULL, 'duel', 'hangman', '', '803357135954658213', 'Ben', '589496159836788172', 'Cleo', '{}', 1, '[{"word":"cell"}]', '2026-12-25 16:34:05.302', '2026-12-25 16:34:05.33', 'declined', '983593494874770100/e6298c32-0811-44bf-9660-b028f1d93517');
INSERT INTO public."Challenge" VALUES ('j0K49Ieypf0DdOe7', '1131844058087375315', '1069723798580461147', '1586059471354855424', 'homework', 'quadratic', 'Week 1', '1133810279199118227', 'Ann', NULL, NULL, '{"file":"w.csv"}', 2, '[{"equation":"x² − 5x + 6 = 0","a":"1","b":"-5","c":"6"},{"equation":"x² = 2","a":"1","b":"0","c":"-2"}]', '2026-12-25 16:34:05.383', '2026-12-26 23:00:00', NULL, '983593494874770100/07dca7e4-c75f-4fc4-ba22-5a8213703699');
INSERT INTO public."DailySecret" VALUES (20812, '1131844058087375315', 'mastermind', '{"level":"classic","rules":{"pegs":4,"colours":6,"guesses":10,"repeats":true},"secret":"YYBY"}');
INSERT INTO public."Deck" VALUES ('-dvjF-68r2wN', '1131844058087375315', 'animales', 'Animales', 1, 'es', 1, NULL, '2026-12-25 16:34:01.527', '{"languages":{"term":"es","clue":"es"},"entries":[[1,"ñandú","an ostrich"]]}');
INSERT INTO public."Deck" VALUES ('SNAzyy9BEoLb', '1131844058087375315', 'cells', 'Cells', 1, 'en', 2, NULL, '2026-12-25 16:34:01.695', '{"languages":{},"entries":[[1,"ribosome","makes proteins"],[2,"nucleus","holds DNA"]]}');
INSERT INTO public."DueWork" VALUES ('challenge:finish:bDQjkp0j9mEtceFN', '1131844058087375315', '2026-12-25 16:34:07.33', NULL, 0, NULL, 0, NULL);
INSERT INTO public."DueWork" VALUES ('challenge:finish:j0K49Ieypf0DdOe7', '1131844058087375315', '2026-12-26 23:00:02', NULL, 0, NULL, 0, NULL);
INSERT INTO public."DueWork" VALUES ('settings:daily:20812:1131844058087375315', '1131844058087375315', '2026-12-25 23:00:03', NULL, 0, NULL, 0, NULL);
INSERT INTO public."Game" VALUES ('kHbHPFXacU_1YJcf', 'mastermind:own:1131844058087375315:803357135954658213', 1, 2, 'mastermind', 'solo', '1131844058087375315', '803357135954658213', 'Ben', false, '{"level":"classic","rules":{"pegs":4,"colours":6,"guesses":10,"repeats":true},"secret":"RGYO"}', '[{"id":"1586059449749995520","at":1798216440380,"act":"start"},{"id":"1586059451268333568","at":1798216440742,"act":"move","move":{"guess":"RGYO"}}]', NULL, 'won', true, 1, 0, '2026-12-25 16:34:00.742', false, NULL);
INSERT INTO public."Game" VALUES ('4uoptFlt68UEUuqp', 'mastermind:daily:1131844058087375315:1133810279199118227', 20812, 2, 'mastermind', 'daily', '1131844058087375315', '1133810279199118227', 'Ann', true, '{"level":"classic","rules":{"pegs":4,"colours":6,"guesses":10,"repeats":true},"secret":"YYBY"}', '[{"id":"1586059453998825472","at":1798216441393,"act":"start"},{"id":"1586059454388895744","at":1798216441486,"act":"move","move":{"guess":"YYBY"}}]', '2026-12-25 23:00:00', 'won', true, 1, 0, '2026-12-25 16:34:01.486', false, NULL);
INSERT INTO public."Game" VALUES ('4RO6WIsQtzWcQRAa', 'hangman:channel:1131844058087375315:1069723798580461147', 1, 3, 'hangman', 'host', '1131844058087375315', '1133810279199118227', 'Ann', false, '{"word":"enzyme"}', '[{"id":"1586059455970148352","at":1798216441863,"who":{"id":"1133810279199118227","name":"Ann"},"act":"start"},{"id":"1586059456112754688","at":1798216441897,"who":{"id":"803357135954658213","name":"Ben"},"act":"move","move":{"guess":"e"}},{"id":"1586059456242778112","at":1798216441928,"who":{"id":"589496159836788172","name":"Cleo"},"act":"move","move":{"guess":"enzyme"}}]', NULL, 'won', false, 2, 30, '2026-12-25 16:34:01.928', false, NULL);
INSERT INTO public."Game" VALUES ('P6nx2tJasIJXGMgo', 'mastermind:challenge:R-1DCUI6XnS8W01F:803357135954658213', 1, 2, 'mastermind', 'challenge', '1131844058087375315', '803357135954658213', 'Ben', true, '{"level":"classic","rules":{"pegs":4,"colours":6,"guesses":10,"repeats":true},"secret":"YPBO"}', '[{"id":"1586059457094221824.next","at":1798216442131,"act":"start"},{"id":"1586059457727561728","at":1798216442282,"act":"move","move":{"guess":"YPBO"}}]', '2026-12-25 16:34:02.422', 'won', false, 1, 0, '2026-12-25 16:34:02.282', false, 'R-1DCUI6XnS8W01F');
INSERT INTO public."Game" VALUES ('YiY5TNT9Ez_Ug8qB', 'mastermind:challenge:R-1DCUI6XnS8W01F:589496159836788172', 1, 2, 'mastermind', 'challenge', '1131844058087375315', '589496159836788172', 'Cleo', true, '{"level":"classic","rules":{"pegs":4,"colours":6,"guesses":10,"repeats":true},"secret":"YPBO"}', '[{"id":"1586059457949859840.next","at":1798216442335,"act":"start"},{"id":"1586059458201518080","at":1798216442395,"act":"quit"}]', '2026-12-25 16:34:02.422', 'lost', false, 0, 0, '2026-12-25 16:34:02.395', false, 'R-1DCUI6XnS8W01F');
INSERT INTO public."Game" VALUES ('R-1DCUI6XnS8W01F.803357135954658213', 'challenge:challenge:R-1DCUI6XnS8W01F:803357135954658213', 1, 1, 'challenge', 'placing', '1131844058087375315', '803357135954658213', 'Ben', false, '{"challenge":"R-1DCUI6XnS8W01F","rank":1}', '[]', NULL, 'won', true, 1, 1, '2026-12-25 16:34:02.422', false, NULL);
INSERT INTO public."Game" VALUES ('R-1DCUI6XnS8W01F.589496159836788172', 'challenge:challenge:R-1DCUI6XnS8W01F:589496159836788172', 1, 1, 'challenge', 'placing', '1131844058087375315', '589496159836788172', 'Cleo', false, '{"challenge":"R-1DCUI6XnS8W01F","rank":2}', '[]', NULL, 'lost', true, 0, 0, '2026-12-25 16:34:02.422', false, NULL);
INSERT INTO public."Game" VALUES ('eDlAoT-8qFKpUd2H', 'quadratic:challenge:j0K49Ieypf0DdOe7:803357135954658213', 1, 3, 'quadratic', 'challenge', '1131844058087375315', '803357135954658213', 'Ben', true, '{"equation":"x² − 5x + 6 = 0","a":"1","b":"-5","c":"6"}', '[{"id":"1586059471359049728.next","at":1798216445532,"act":"start"},{"id":"1586059471602319360","at":1798216445590,"act":"move","move":{"answer":"-2, -3"}},{"id":"1586059471879143424","at":1798216445656,"act":"move","move":{"answer":"x = 2 or 3"}}]', '2026-12-26 23:00:00', 'won', false, 2, 0, '2026-12-25 16:34:05.656', false, 'j0K49Ieypf0DdOe7');
INSERT INTO public."Game" VALUES ('cBo_wsP0YKcKdkqZ', 'quadratic:challenge:j0K49Ieypf0DdOe7:803357135954658213', 2, 1, 'quadratic', 'challenge', '1131844058087375315', '803357135954658213', 'Ben', true, '{"equation":"x² = 2","a":"1","b":"0","c":"-2"}', '[{"id":"1586059471879143424.next","at":1798216445656,"act":"start"}]', '2026-12-26 23:00:00', 'open', false, 0, 0, NULL, false, 'j0K49Ieypf0DdOe7');
INSERT INTO public."Game" VALUES ('amA4UvZTTyCqC_4K', 'hangman:own:1131844058087375315:589496159836788172', 1, 3, 'hangman', 'solo', '1131844058087375315', '589496159836788172', 'Cleo', true, '{"word":"ñandu","term":"ñandú","alphabet":{"language":"es","letters":"abcdefghijklmnñopqrstuvwxyz","vowels":"aeiou"},"clue":"an ostrich","deck":"Animales"}', '[{"id":"1586059456381190144","at":1798216441961,"act":"start"},{"id":"1586059456494436352","at":1798216441988,"act":"move","move":{"guess":"ñ"}}]', NULL, 'open', true, 1, 0, NULL, false, NULL);
INSERT INTO public."Game" VALUES ('utjnXQY2IiTLfVYQ', 'mastermind:own:1131844058087375315:803357135954658213', 2, 3, 'mastermind', 'solo', '1131844058087375315', '803357135954658213', 'Ben', true, '{"level":"easy","rules":{"pegs":4,"colours":6,"guesses":10,"repeats":false},"secret":"PBGO"}', '[{"id":"1586059456628654080","at":1798216442020,"act":"start"},{"id":"1586059456708345856","at":1798216442039,"act":"move","move":{"guess":"RRRR"}}]', NULL, 'open', false, 1, 0, NULL, false, NULL);
INSERT INTO public."HiddenPlayer" VALUES ('589496159836788172');
INSERT INTO public."Participant" VALUES ('1133810279199118227', '4RO6WIsQtzWcQRAa', '1131844058087375315', false);
INSERT INTO public."Participant" VALUES ('803357135954658213', '4RO6WIsQtzWcQRAa', '1131844058087375315', true);
INSERT INTO public."Participant" VALUES ('589496159836788172', '4RO6WIsQtzWcQRAa', '1131844058087375315', true);
INSERT INTO public."Server" VALUES ('1131844058087375315', 'Europe/Madrid', '2026-12-25 16:34:00.816', '[]', NULL, true, '1069723798580461147', NULL, 'en', NULL);
INSERT INTO public."Server" VALUES ('934596718345670985', 'UTC', NULL, '[]', NULL, false, NULL, NULL, 'en', 'de');
INSERT INTO public._prisma_migrations VALUES ('42797c4f-10d0-43ec-ba5a-115bdfe9e3a4', 'c1bd1a205f49728d88d044ee0fdcd9b7a6eb971cee3e599089999238faea3785', '2026-12-25 16:33:59.010882+00', '20261225061854_initial', NULL, NULL, '2026-12-25 16:33:59.010882+00', 1);
INSERT INTO public._prisma_migrations VALUES ('7f9b0f27-3fd0-412c-9fe8-43b71535bde9', '80ae5074145fefd763809d254916cf3591c28401cbddd3d0bc38dd50feb0af6f', '2026-12-25 16:33:59.077537+00', '20261225150056_participants_and_terms', NULL, NULL, '2026-12-25 16:33:59.077537+00', 1);
INSERT INTO public._prisma_migrations VALUES ('1d437d2b-0f58-4f99-8d4a-3d312a2f18b8', 'd7be72bae22f66dcf56bd917842e84877c25470062377c4eb0c348aa5b386467', '2026-12-25 16:33:59.100282+00', '20261225153123_due_work', NULL, NULL, '2026-12-25 16:33:59.100282+00', 1);
INSERT INTO public._prisma_migrations VALUES ('4029363d-0179-4fe9-b432-5fb08c4e457d', 'da810a268522b3615891a97e765b9de4c67ee838d8173dc5f5952f415597db80', '2026-12-25 16:33:59.116257+00', '20261225153129_decks', NULL, NULL, '2026-12-25 16:33:59.116257+00', 1);
INSERT INTO public._prisma_migrations VALUES ('ed299b59-c625-4013-aab7-ed47ce8d4dfb', 'd20d037f1f4d902afb89e382554fbfe8f7a8126b6192545072875f33cbc43cd4', '2026-12-25 16:33:59.170737+00', '20261225155132_challenges', NULL, NULL, '2026-12-25 16:33:59.170737+00', 1);
INSERT INTO public._prisma_migrations VALUES ('b72285a2-44b2-43c7-8794-fa6b1afa4f57', 'e4b9c2ad7e0fec2bd8c123c1c79f4d35c85fed39acc9d9c6afc722505ff1c7f7', '2026-12-25 16:33:59.186954+00', '20261225162216_languages', NULL, NULL, '2026-12-25 16:33:59.186954+00', 1);
ALTER TABLE ONLY public."Card"
    ADD CONSTRAINT "Card_pkey" PRIMARY KEY ("deckId", "position");
ALTER TABLE ONLY public."Challenge"
    ADD CONSTRAINT "Challenge_pkey" PRIMARY KEY (id);
ALTER TABLE ONLY public."DailySecret"
    ADD CONSTRAINT "DailySecret_pkey" PRIMARY KEY (day, "serverId", kind);
ALTER TABLE ONLY public."Deal"
    ADD CONSTRAINT "Deal_pkey" PRIMARY KEY ("deckId", slot);
ALTER TABLE ONLY public."Deck"
    ADD CONSTRAINT "Deck_pkey" PRIMARY KEY (id);
ALTER TABLE ONLY public."DueWork"
    ADD CONSTRAINT "DueWork_pkey" PRIMARY KEY (key);
ALTER TABLE ONLY public."Game"
    ADD CONSTRAINT "Game_pkey" PRIMARY KEY (id);
ALTER TABLE ONLY public."HiddenPlayer"
    ADD CONSTRAINT "HiddenPlayer_pkey" PRIMARY KEY ("userId");
ALTER TABLE ONLY public."Login"
    ADD CONSTRAINT "Login_pkey" PRIMARY KEY (bucket);
ALTER TABLE ONLY public."Participant"
    ADD CONSTRAINT "Participant_pkey" PRIMARY KEY ("userId", "gameId");
ALTER TABLE ONLY public."Server"
    ADD CONSTRAINT "Server_pkey" PRIMARY KEY (id);
ALTER TABLE ONLY public._prisma_migrations
    ADD CONSTRAINT _prisma_migrations_pkey PRIMARY KEY (id);
CREATE INDEX "Card_deckId_length_nthOfLength_idx" ON public."Card" USING btree ("deckId", length, "nthOfLength");
CREATE INDEX "Challenge_opponentId_idx" ON public."Challenge" USING btree ("opponentId");
CREATE INDEX "Challenge_serverId_startedAt_idx" ON public."Challenge" USING btree ("serverId", "startedAt");
CREATE INDEX "Challenge_starterId_idx" ON public."Challenge" USING btree ("starterId");
CREATE INDEX "Deal_userId_idx" ON public."Deal" USING btree ("userId");
CREATE UNIQUE INDEX "Deck_serverId_key_number_key" ON public."Deck" USING btree ("serverId", key, number);
CREATE INDEX "DueWork_at_idx" ON public."DueWork" USING btree (at);
CREATE INDEX "Game_attempts" ON public."Game" USING btree ("userId", "serverId", deadline) WHERE ("challengeId" IS NOT NULL);
CREATE INDEX "Game_challenge" ON public."Game" USING btree ("challengeId") WHERE ("challengeId" IS NOT NULL);
CREATE INDEX "Game_ended" ON public."Game" USING btree ("serverId", kind, outcome, ranked, "userId", "endedAt", turns, score, saved, mode, number) WHERE ("endedAt" IS NOT NULL);
CREATE INDEX "Game_open" ON public."Game" USING btree ("serverId") WHERE ("endedAt" IS NULL);
CREATE UNIQUE INDEX "Game_slot_number_key" ON public."Game" USING btree (slot, number);
CREATE INDEX "Game_userId_serverId_endedAt_idx" ON public."Game" USING btree ("userId", "serverId", "endedAt");
