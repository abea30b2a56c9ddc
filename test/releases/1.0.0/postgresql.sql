CREATE TABLE public."DailySecret" (
    day integer NOT NULL,
    "serverId" text NOT NULL,
    kind text NOT NULL,
    setup text NOT NULL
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
    saved boolean DEFAULT false NOT NULL
);
CREATE TABLE public."HiddenPlayer" (
    "userId" text NOT NULL
);
CREATE TABLE public."Login" (
    bucket integer NOT NULL,
    at timestamp(3) without time zone NOT NULL
);
CREATE TABLE public."Server" (
    id text NOT NULL,
    "timeZone" text DEFAULT 'UTC'::text NOT NULL,
    "termStartedAt" timestamp(3) without time zone,
    words text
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
INSERT INTO public."DailySecret" VALUES (20812, '1131844058087375315', 'mastermind', '{"level":"classic","rules":{"pegs":4,"colours":6,"guesses":10,"repeats":true},"secret":"PRYP"}');
INSERT INTO public."Game" VALUES ('2f3gwe7E0OQjo9Z7', 'hangman:own:1131844058087375315:1133810279199118227', 1, 4, 'hangman', 'solo', '1131844058087375315', '1133810279199118227', 'Ann', false, '{"word":"age"}', '[{"id":"1585937727923159040","at":1798187419635,"act":"start"},{"id":"1585937729160478720","at":1798187419930,"act":"move","move":{"guess":"a"}},{"id":"1585937729403748352","at":1798187419988,"act":"move","move":{"guess":"g"}},{"id":"1585937729722515456","at":1798187420064,"act":"move","move":{"guess":"e"}}]', NULL, 'won', true, 3, 18, '2026-12-25 08:30:20.064', true);
INSERT INTO public."Game" VALUES ('fSf2QSmmfsgWmzcL', 'hangman:own:1131844058087375315:1133810279199118227', 2, 7, 'hangman', 'solo', '1131844058087375315', '1133810279199118227', 'Ann', false, '{"word":"age"}', '[{"id":"1585937734512410624","at":1798187421206,"act":"start"},{"id":"1585937734705348608","at":1798187421252,"act":"move","move":{"guess":"a"}},{"id":"1585937734839566336","at":1798187421284,"act":"move","move":{"guess":"e"}},{"id":"1585937734952812545","at":1798187421311,"act":"visit"},{"id":"1585937735024115712","at":1798187421328,"act":"move","move":{"guess":"r"}},{"id":"1585937735267385344","at":1798187421386,"act":"move","move":{"guess":"o"}},{"id":"1585937735300939776","at":1798187421394,"act":"move","move":{"guess":"g"}}]', NULL, 'won', true, 5, 9, '2026-12-25 08:30:21.394', true);
INSERT INTO public."Game" VALUES ('I7NTlsCeFHSLlQ28', 'hangman:own:1131844058087375315:803357135954658213', 1, 5, 'hangman', 'solo', '1131844058087375315', '803357135954658213', 'Ben', false, '{"word":"age"}', '[{"id":"1585937735535820800","at":1798187421450,"act":"start"},{"id":"1585937735607123969","at":1798187421467,"act":"move","move":{"guess":"x"}},{"id":"1585937735670038529","at":1798187421482,"act":"move","move":{"guess":"a"}},{"id":"1585937735758118912","at":1798187421503,"act":"move","move":{"guess":"g"}},{"id":"1585937735837810688","at":1798187421522,"act":"move","move":{"guess":"e"}}]', NULL, 'won', true, 4, 15, '2026-12-25 08:30:21.522', false);
INSERT INTO public."Game" VALUES ('ETqX4FYeGNevvCSO', 'hangman:own:1131844058087375315:803357135954658213', 2, 5, 'hangman', 'solo', '1131844058087375315', '803357135954658213', 'Ben', false, '{"word":"age"}', '[{"id":"1585937735930085377","at":1798187421544,"act":"start"},{"id":"1585937736001388544","at":1798187421561,"act":"move","move":{"guess":""}},{"id":"1585937736135606272","at":1798187421593,"act":"move","move":{"guess":"i"}},{"id":"1585937736223686656","at":1798187421614,"act":"move","move":{"guess":"o"}},{"id":"1585937736311767041","at":1798187421635,"act":"move","move":{"guess":"u"}}]', NULL, 'lost', true, 4, 0, '2026-12-25 08:30:21.635', false);
INSERT INTO public."Game" VALUES ('lbYF93p4asEDE7Zn', 'mastermind:daily:1131844058087375315:1133810279199118227', 20812, 3, 'mastermind', 'daily', '1131844058087375315', '1133810279199118227', 'Ann', true, '{"level":"classic","rules":{"pegs":4,"colours":6,"guesses":10,"repeats":true},"secret":"PRYP"}', '[{"id":"1585937736391458816","at":1798187421654,"act":"start"},{"id":"1585937738245341184","at":1798187422096,"act":"move","move":{"guess":"RGRR"}},{"id":"1585937738329227264","at":1798187422116,"act":"move","move":{"guess":"PRYP"}}]', '2026-12-25 15:00:00', 'won', true, 2, 0, '2026-12-25 08:30:22.116', false);
INSERT INTO public."Game" VALUES ('DhWOy_pJRo5RoZrF', 'mastermind:own:1131844058087375315:1133810279199118227', 1, 4, 'mastermind', 'solo', '1131844058087375315', '1133810279199118227', 'Ann', false, '{"level":"classic","rules":{"pegs":4,"colours":6,"guesses":10,"repeats":true},"secret":"GOPO"}', '[{"id":"1585937738429890561","at":1798187422140,"act":"start"},{"id":"1585937738526359552","at":1798187422163,"act":"move","move":{"guess":"RRRR"}},{"id":"1585937738606051329","at":1798187422182,"act":"move","move":{"guess":"RRRR"}},{"id":"1585937738685743105","at":1798187422201,"act":"move","move":{"guess":"GOPO"}}]', NULL, 'won', true, 3, 0, '2026-12-25 08:30:22.201', false);
INSERT INTO public."Game" VALUES ('1tv_E5v03S1NNENk', 'mastermind:own:1131844058087375315:589496159836788172', 1, 2, 'mastermind', 'solo', '1131844058087375315', '589496159836788172', 'Cleo', false, '{"level":"classic","rules":{"pegs":4,"colours":6,"guesses":10,"repeats":true},"secret":"POGP"}', '[{"id":"1585937738765434880","at":1798187422220,"act":"start"},{"id":"1585937738895458304","at":1798187422251,"act":"move","move":{"guess":"POGP"}}]', NULL, 'won', true, 1, 0, '2026-12-25 08:30:22.251', false);
INSERT INTO public."Game" VALUES ('-CwbJgNCFV-oNcaX', 'mastermind:own:1131844058087375315:803357135954658213', 1, 2, 'mastermind', 'practice', '1131844058087375315', '803357135954658213', 'Ben', false, '{"level":"easy","rules":{"pegs":4,"colours":6,"guesses":10,"repeats":false},"secret":"PBRO"}', '[{"id":"1585937738945789953","at":1798187422263,"act":"start"},{"id":"1585937739059036160","at":1798187422290,"act":"move","move":{"guess":"PBRO"}}]', NULL, 'won', false, 1, 0, '2026-12-25 08:30:22.29', false);
INSERT INTO public."Game" VALUES ('WF1buIXlXZ6qpXp1', 'mastermind:own:1131844058087375315:803357135954658213', 2, 2, 'mastermind', 'solo', '1131844058087375315', '803357135954658213', 'Ben', false, '{"level":"classic","rules":{"pegs":4,"colours":6,"guesses":10,"repeats":true},"secret":"POYG"}', '[{"id":"1585937739126145025","at":1798187422306,"act":"start"},{"id":"1585937739222614017","at":1798187422329,"act":"quit"}]', NULL, 'dropped', true, 0, 0, '2026-12-25 08:30:22.329', false);
INSERT INTO public."Game" VALUES ('aJ5yl8Hp5x6EAuZH', 'mastermind:own:1131844058087375315:803357135954658213', 3, 3, 'mastermind', 'solo', '1131844058087375315', '803357135954658213', 'Ben', true, '{"level":"hard","rules":{"pegs":5,"colours":8,"guesses":12,"repeats":true},"secret":"CBGGB"}', '[{"id":"1585937739335860225","at":1798187422356,"act":"start"},{"id":"1585937739512020992","at":1798187422398,"act":"move","move":{"guess":"RGBYP"}},{"id":"1585937739583324161","at":1798187422415,"act":"move","move":{"hint":"GRROT","fits":7070}}]', NULL, 'open', false, 1, 0, NULL, false);
INSERT INTO public."Game" VALUES ('CnrRCDLe82UOwh7m', 'hangman:channel:1131844058087375315:1069723798580461147', 1, 2, 'hangman', 'host', '1131844058087375315', '1133810279199118227', 'Ann', false, '{"word":"amino acid"}', '[{"id":"1585937740778700800","at":1798187422700,"who":{"id":"1133810279199118227","name":"Ann"},"act":"start"},{"id":"1585937740870975489","at":1798187422722,"who":{"id":"589496159836788172","name":"Cleo"},"act":"move","move":{"guess":"a"}}]', NULL, 'open', false, 1, 0, NULL, false);
INSERT INTO public."Game" VALUES ('Yp9hN152UmZYCOJ8', 'hangman:own:dm:1133810279199118227:1133810279199118227', 1, 1, 'hangman', 'solo', 'dm:1133810279199118227', '1133810279199118227', 'Ann', false, '{"word":"age"}', '[{"id":"1585937740946472960","at":1798187422740,"act":"start"}]', NULL, 'open', true, 0, 0, NULL, false);
INSERT INTO public."HiddenPlayer" VALUES ('589496159836788172');
INSERT INTO public."Server" VALUES ('1131844058087375315', 'Asia/Tokyo', '2026-12-25 08:30:20.493', 'enzyme');
INSERT INTO public._prisma_migrations VALUES ('e73745c0-630b-4bea-9373-4b8010f17b73', 'c1bd1a205f49728d88d044ee0fdcd9b7a6eb971cee3e599089999238faea3785', '2026-12-25 08:30:26.999796+00', '20261225061854_initial', NULL, NULL, '2026-12-25 08:30:26.999796+00', 1);
ALTER TABLE ONLY public."DailySecret"
    ADD CONSTRAINT "DailySecret_pkey" PRIMARY KEY (day, "serverId", kind);
ALTER TABLE ONLY public."Game"
    ADD CONSTRAINT "Game_pkey" PRIMARY KEY (id);
ALTER TABLE ONLY public."HiddenPlayer"
    ADD CONSTRAINT "HiddenPlayer_pkey" PRIMARY KEY ("userId");
ALTER TABLE ONLY public."Login"
    ADD CONSTRAINT "Login_pkey" PRIMARY KEY (bucket);
ALTER TABLE ONLY public."Server"
    ADD CONSTRAINT "Server_pkey" PRIMARY KEY (id);
ALTER TABLE ONLY public._prisma_migrations
    ADD CONSTRAINT _prisma_migrations_pkey PRIMARY KEY (id);
CREATE INDEX "Game_boards" ON public."Game" USING btree ("serverId", kind, outcome, ranked, "userId", "endedAt", turns, score, saved, mode, number);
CREATE INDEX "Game_mode_id_idx" ON public."Game" USING btree (mode, id);
CREATE UNIQUE INDEX "Game_slot_number_key" ON public."Game" USING btree (slot, number);
CREATE INDEX "Game_userId_serverId_endedAt_idx" ON public."Game" USING btree ("userId", "serverId", "endedAt");
