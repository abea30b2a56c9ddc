CREATE TABLE public."Card" (
    "deckId" text NOT NULL,
    "position" integer NOT NULL,
    term text NOT NULL,
    clue text NOT NULL,
    length integer NOT NULL,
    "nthOfLength" integer NOT NULL,
    id integer DEFAULT 0 NOT NULL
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
    ending text,
    "replyKey" text,
    closed boolean DEFAULT false NOT NULL,
    key text DEFAULT ''::text NOT NULL,
    "homeChannelId" text DEFAULT ''::text NOT NULL,
    minutes integer,
    "deletedPupils" integer DEFAULT 0 NOT NULL
);
CREATE TABLE public."Class" (
    id text NOT NULL,
    "serverId" text NOT NULL,
    name text NOT NULL,
    key text NOT NULL,
    "roleId" text
);
CREATE TABLE public."DailyMention" (
    "serverId" text NOT NULL,
    "userId" text NOT NULL,
    wanted boolean NOT NULL,
    "requestId" text NOT NULL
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
    bytes integer DEFAULT 0 NOT NULL,
    "previousId" text,
    "lastingId" text DEFAULT ''::text NOT NULL,
    "nextCardId" integer DEFAULT 0 NOT NULL,
    "lastEdit" text,
    "hiddenUntil" timestamp(3) without time zone
);
CREATE TABLE public."DeckSource" (
    "deckId" text NOT NULL,
    json text NOT NULL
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
CREATE TABLE public."Extension" (
    "challengeId" text NOT NULL,
    "userId" text NOT NULL,
    "serverId" text NOT NULL,
    deadline timestamp(3) without time zone NOT NULL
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
    "challengeId" text,
    "startedAt" timestamp(3) without time zone,
    slips text DEFAULT ''::text NOT NULL,
    stars integer DEFAULT 0 NOT NULL
);
CREATE TABLE public."HiddenPlayer" (
    "userId" text NOT NULL
);
CREATE TABLE public."Login" (
    bucket integer NOT NULL,
    at timestamp(3) without time zone NOT NULL
);
CREATE TABLE public."Member" (
    "classId" text NOT NULL,
    "userId" text NOT NULL,
    "serverId" text NOT NULL,
    name text NOT NULL,
    teacher boolean NOT NULL,
    "joinedAt" timestamp(3) without time zone NOT NULL,
    "leftAt" timestamp(3) without time zone
);
CREATE TABLE public."Participant" (
    "userId" text NOT NULL,
    "gameId" text NOT NULL,
    "serverId" text NOT NULL,
    moved boolean NOT NULL,
    helped boolean DEFAULT false NOT NULL
);
CREATE TABLE public."Placing" (
    "challengeId" text NOT NULL,
    "userId" text NOT NULL,
    "serverId" text NOT NULL,
    rank integer NOT NULL,
    solved integer NOT NULL,
    guesses integer NOT NULL,
    "endedAt" timestamp(3) without time zone NOT NULL
);
CREATE TABLE public."RefusedPost" (
    "serverId" text NOT NULL,
    "channelId" text NOT NULL,
    cause text NOT NULL,
    at timestamp(3) without time zone NOT NULL
);
CREATE TABLE public."Review" (
    "studyId" text NOT NULL,
    step integer NOT NULL,
    "cardId" integer NOT NULL,
    typed boolean NOT NULL,
    verdict text NOT NULL,
    at timestamp(3) without time zone NOT NULL
);
CREATE TABLE public."SeenCard" (
    "studyId" text NOT NULL,
    "cardId" integer NOT NULL,
    "inDeck" boolean DEFAULT true NOT NULL,
    "dueDay" integer NOT NULL,
    memory text NOT NULL
);
CREATE TABLE public."Server" (
    id text NOT NULL,
    "timeZone" text DEFAULT 'UTC'::text NOT NULL,
    "leftAt" timestamp(3) without time zone,
    "privateBoards" boolean DEFAULT false NOT NULL,
    "dailyChannelId" text,
    "revealedDay" integer,
    "followedLanguage" text DEFAULT 'en'::text NOT NULL,
    language text,
    "englishWords" boolean DEFAULT false NOT NULL,
    "teachersRoleId" text
);
CREATE TABLE public."Study" (
    id text NOT NULL,
    version integer NOT NULL,
    "userId" text NOT NULL,
    "serverId" text NOT NULL,
    "deckId" text NOT NULL,
    name text NOT NULL,
    side text NOT NULL,
    progress text NOT NULL,
    "studiedAt" timestamp(3) without time zone NOT NULL
);
CREATE TABLE public."Term" (
    "serverId" text NOT NULL,
    "startedAt" timestamp(3) without time zone NOT NULL,
    "endedAt" timestamp(3) without time zone NOT NULL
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
INSERT INTO public."Card" VALUES ('1584529140944470060', 0, 'grey/gray', 'the colour of ash', 4, 0, 0);
INSERT INTO public."Card" VALUES ('1584529140944470060', 1, 'crimson', 'a deep red', 7, 0, 1);
INSERT INTO public."Card" VALUES ('1584529141883994165', 0, 'ñandú', 'an ostrich', 5, 0, 0);
INSERT INTO public."Card" VALUES ('1584529142018211896', 0, 'das Mädchen', 'girl', 10, 0, 0);
INSERT INTO public."Challenge" VALUES ('cYa8oFaK7ghUGmbO', '1131844058087375315', '624035016856498087', '1584529147223343234', 'race', 'mastermind', 'Club', '1133810279199118227', 'Ann', NULL, NULL, '{}', 3, '[{"level":"classic","rules":{"pegs":4,"colours":6,"guesses":10,"repeats":true},"secret":"GRPO"},{"level":"classic","rules":{"pegs":4,"colours":6,"guesses":10,"repeats":true},"secret":"BOOB"},{"level":"classic","rules":{"pegs":4,"colours":6,"guesses":10,"repeats":true},"secret":"RGRR"}]', '2026-12-21 11:13:07.813', '2026-12-21 11:23:07.813', NULL, '983593494874770100/383d1bd2-bc67-42bd-903d-6c7cabc27b7d', true, 'club', '1069723798580461147', 10, 0);
INSERT INTO public."Challenge" VALUES ('_bGHzJ64uJR8Zv_H', '1131844058087375315', '1069723798580461147', '1584529146753581173', 'race', 'quiz', 'Race', '1133810279199118227', 'Ann', NULL, NULL, '{"deck":"Colours"}', 2, '[{"prompt":"the colour of ash","answer":"grey/gray","accepted":["grey","gray","grey/gray"]},{"prompt":"a deep red","answer":"crimson","accepted":["crimson"]}]', '2026-12-21 11:13:07.654', '2026-12-21 11:23:07.654', NULL, '983593494874770100/ac5d5cc7-4713-4c83-8c1d-5279a67492b4', true, 'race', '1069723798580461147', 10, 0);
INSERT INTO public."Challenge" VALUES ('Tx_DfouHMWf5GaPe', '1131844058087375315', '1069723798580461147', '1584531922497831059', 'homework', 'quadratic', 'Week 1', '1133810279199118227', 'Ann', NULL, NULL, '{"file":"week.txt"}', 2, '[{"equation":"x² − 5x + 6 = 0","a":"1","b":"-5","c":"6"},{"equation":"x² = 9","a":"1","b":"0","c":"-9"}]', '2026-12-21 11:24:09.388', '2026-12-22 23:00:00', NULL, '983593494874770100/e51fb4b7-5360-447c-990a-c91157865664', true, 'week 1', '1069723798580461147', NULL, 0);
INSERT INTO public."Challenge" VALUES ('wSnkJdPNwljfJhIr', '1131844058087375315', '1069723798580461147', '1585619090679005357', 'duel', 'mastermind', '', '803357135954658213', 'Ben', '589496159836788172', 'Cleo', '{}', 3, '[{"level":"classic","rules":{"pegs":4,"colours":6,"guesses":10,"repeats":true},"secret":"YGGR"},{"level":"classic","rules":{"pegs":4,"colours":6,"guesses":10,"repeats":true},"secret":"PPYB"},{"level":"classic","rules":{"pegs":4,"colours":6,"guesses":10,"repeats":true},"secret":"GRGY"}]', '2026-12-24 11:24:10.587', '2026-12-24 11:54:10.587', NULL, '983593494874770100/af7b8e4d-c763-48e9-804f-b1190b4821dc', false, '', '1069723798580461147', 30, 0);
INSERT INTO public."Class" VALUES ('1069723798580461147', '1131844058087375315', '9A', '9a', NULL);
INSERT INTO public."DailyMention" VALUES ('1131844058087375315', '803357135954658213', true, '1584528636487139358');
INSERT INTO public."DailySecret" VALUES (20807, '1131844058087375315', 'mastermind', '{"level":"classic","rules":{"pegs":4,"colours":6,"guesses":10,"repeats":true},"secret":"BYBY"}');
INSERT INTO public."DailySecret" VALUES (20811, '1131844058087375315', 'hangman', '{"word":"liquid","difficulty":"normal"}');
INSERT INTO public."Deal" VALUES ('1584529140944470060', 'hangman:own:1131844058087375315:761084128856339664', '1131844058087375315', '761084128856339664', 2, '{"size":2,"seed":816094785,"first":[],"index":1,"missed":[0]}');
INSERT INTO public."Deck" VALUES ('1584529140944470060', '1131844058087375315', 'colours', 'Colours', 1, 'en', 2, NULL, '2026-12-21 11:13:06.329', 359, NULL, '1584529140944470060', 2, '1584529141707833393', NULL);
INSERT INTO public."Deck" VALUES ('1584529141883994165', '1131844058087375315', 'animales', 'Animales', 1, 'es', 1, NULL, '2026-12-21 11:13:06.553', 234, NULL, '1584529141883994165', 1, NULL, NULL);
INSERT INTO public."Deck" VALUES ('1584529142018211896', 'dm:803357135954658213', 'mine', 'Mine', 1, 'de', 1, NULL, '2026-12-21 11:13:06.585', 232, NULL, '1584529142018211896', 1, NULL, NULL);
INSERT INTO public."DeckSource" VALUES ('1584529140944470060', '{"rows":[[1,"term","clue"],[2,"grey/gray","the colour of ash"],[3,"crimson","a dep red"]],"exact":true,"notes":[],"choice":{"term":0,"clue":1,"header":true},"language":"en","languages":{}}');
INSERT INTO public."DeckSource" VALUES ('1584529141883994165', '{"rows":[[1,"term","clue"],[2,"ñandú","an ostrich"]],"exact":true,"notes":[],"choice":{"term":0,"clue":1,"header":true},"language":"es","languages":{}}');
INSERT INTO public."DeckSource" VALUES ('1584529142018211896', '{"rows":[[1,"term","clue"],[2,"das Mädchen","girl"]],"exact":true,"notes":[],"choice":{"term":0,"clue":1,"header":true},"language":"de","languages":{}}');
INSERT INTO public."DueWork" VALUES ('settings:daily:20811:1131844058087375315', '1131844058087375315', '2026-12-24 23:00:03', NULL, 0, NULL, 0, NULL);
INSERT INTO public."DueWork" VALUES ('challenge:finish:wSnkJdPNwljfJhIr', '1131844058087375315', '2026-12-24 11:54:14.587', NULL, 0, NULL, 0, NULL);
INSERT INTO public."Extension" VALUES ('Tx_DfouHMWf5GaPe', '589496159836788172', '1131844058087375315', '2026-12-25 23:00:00');
INSERT INTO public."Game" VALUES ('FriAH7UP5Vi3SnEE', 'mastermind:daily:1131844058087375315:803357135954658213', 20807, 3, 'mastermind', 'daily', '1131844058087375315', '803357135954658213', 'Ben', true, '{"level":"classic","rules":{"pegs":4,"colours":6,"guesses":10,"repeats":true},"secret":"BYBY"}', '[{"id":"1584166244976689173","at":1797765065188,"act":"start"},{"id":"1584166245219958807","at":1797765065246,"act":"move","move":{"guess":"RRRR"}},{"id":"1584166245274484761","at":1797765065259,"act":"move","move":{"guess":"BYBY"}}]', '2026-12-20 23:00:00', 'won', true, 2, 0, '2026-12-20 11:11:05.259', false, NULL, NULL, '', 5);
INSERT INTO public."Game" VALUES ('s8mp9D2OYI7iXUKd', 'mastermind:own:1131844058087375315:803357135954658213', 1, 3, 'mastermind', 'solo', '1131844058087375315', '803357135954658213', 'Ben', false, '{"level":"classic","rules":{"pegs":4,"colours":6,"guesses":10,"repeats":true},"secret":"PBGP"}', '[{"id":"1584529142701883464","at":1797851586748,"act":"start"},{"id":"1584529142785769546","at":1797851586768,"act":"move","move":{"guess":"RRRR"}},{"id":"1584529142823518284","at":1797851586777,"act":"move","move":{"guess":"PBGP"}}]', NULL, 'won', true, 2, 0, '2026-12-21 11:13:06.777', false, NULL, NULL, '', 5);
INSERT INTO public."Game" VALUES ('pbseWZ1p3vU10mbs', 'mastermind:own:1131844058087375315:803357135954658213', 2, 2, 'mastermind', 'solo', '1131844058087375315', '803357135954658213', 'Ben', false, '{"level":"classic","rules":{"pegs":4,"colours":6,"guesses":10,"repeats":true},"secret":"BORG"}', '[{"id":"1584529142878044238","at":1797851586790,"act":"start"},{"id":"1584529142928375888","at":1797851586802,"act":"move","move":{"guess":"RRGR"}}]', NULL, 'open', true, 1, 0, NULL, false, NULL, NULL, '', 0);
INSERT INTO public."Game" VALUES ('wI0N-G_vWQXzlr5P', 'hangman:own:1131844058087375315:589496159836788172', 1, 2, 'hangman', 'solo', '1131844058087375315', '589496159836788172', 'Cleo', false, '{"word":"ñandu","term":"ñandú","alphabet":{"language":"es","letters":"abcdefghijklmnñopqrstuvwxyz","vowels":"aeiou"},"clue":"an ostrich","deck":"Animales"}', '[{"id":"1584529142966124626","at":1797851586811,"act":"start"},{"id":"1584529143066787924","at":1797851586835,"act":"move","move":{"guess":"a"}}]', NULL, 'open', true, 1, 0, NULL, false, NULL, NULL, '', 0);
INSERT INTO public."Game" VALUES ('B4iaccbGOrWn6ySz', 'hangman:channel:1131844058087375315:1069723798580461147', 1, 3, 'hangman', 'host', '1131844058087375315', '761084128856339664', 'Dan', false, '{"word":"protein"}', '[{"id":"1584529143230365786","at":1797851586874,"who":{"id":"761084128856339664","name":"Dan"},"act":"start"},{"id":"1584529143284891740","at":1797851586887,"who":{"id":"803357135954658213","name":"Ben"},"act":"move","move":{"guess":"p"}},{"id":"1584529143318446174","at":1797851586895,"who":{"id":"803357135954658213","name":"Ben"},"act":"move","move":{"guess":"protein"}}]', NULL, 'won', false, 2, 42, '2026-12-21 11:13:06.895', false, NULL, NULL, '', 5);
INSERT INTO public."Game" VALUES ('YDx8SwYMihw9IiUb', 'hangman:own:1131844058087375315:761084128856339664', 1, 3, 'hangman', 'solo', '1131844058087375315', '761084128856339664', 'Dan', false, '{"word":"grey","also":["gray","grey/gray"],"clue":"the colour of ash","position":0,"deck":"Colours"}', '[{"id":"1584529143372972128","at":1797851586908,"act":"start"},{"id":"1584529143469441122","at":1797851586931,"act":"move","move":{"guess":"e"}},{"id":"1584529143553327206","at":1797851586951,"act":"quit"}]', NULL, 'lost', true, 1, 0, '2026-12-21 11:13:06.951', false, NULL, NULL, '', 0);
INSERT INTO public."Game" VALUES ('JCvHHI5riNTD0hYi', 'hangman:own:1131844058087375315:761084128856339664', 2, 1, 'hangman', 'solo', '1131844058087375315', '761084128856339664', 'Dan', false, '{"word":"crimson","clue":"a deep red","position":1,"deck":"Colours"}', '[{"id":"1584529143595270247","at":1797851586961,"act":"start"}]', NULL, 'open', true, 0, 0, NULL, false, NULL, NULL, '', 0);
INSERT INTO public."Game" VALUES ('ENmyDIBWszRZ79Lu', 'mastermind:channel:1131844058087375315:1069723798580461147', 1, 1, 'mastermind', 'channel', '1131844058087375315', '761084128856339664', 'Dan', false, '{"level":"classic","rules":{"pegs":4,"colours":6,"guesses":10,"repeats":true},"secret":"BYRO"}', '[{"id":"1584529143670767721","at":1797851586979,"who":{"id":"761084128856339664","name":"Dan"},"act":"start"}]', NULL, 'open', false, 0, 0, NULL, false, NULL, NULL, '', 0);
INSERT INTO public."Game" VALUES ('h3Moco6IcnTNH-hv', 'quiz:challenge:_bGHzJ64uJR8Zv_H:803357135954658213', 1, 2, 'quiz', 'challenge', '1131844058087375315', '803357135954658213', 'Ben', true, '{"prompt":"the colour of ash","answer":"grey/gray","accepted":["grey","gray","grey/gray"]}', '[{"id":"1584529146757775478.next","at":1797851587715,"act":"start"},{"id":"1584529146980073593","at":1797851587768,"act":"move","move":{"answer":"gray","verdict":"right"}}]', '2026-12-21 11:23:07.654', 'won', false, 1, 0, '2026-12-21 11:13:07.768', false, '_bGHzJ64uJR8Zv_H', '2026-12-21 11:13:07.715', '', 0);
INSERT INTO public."Game" VALUES ('2GpfMeltAPfVRSrC', 'quiz:challenge:_bGHzJ64uJR8Zv_H:803357135954658213', 2, 2, 'quiz', 'challenge', '1131844058087375315', '803357135954658213', 'Ben', true, '{"prompt":"a deep red","answer":"crimson","accepted":["crimson"]}', '[{"id":"1584529146980073593.next","at":1797851587768,"act":"start"},{"id":"1584529147051376763","at":1797851587785,"act":"move","move":{"answer":"crimson","verdict":"right"}}]', '2026-12-21 11:23:07.654', 'won', false, 1, 0, '2026-12-21 11:13:07.785', false, '_bGHzJ64uJR8Zv_H', '2026-12-21 11:13:07.768', '', 0);
INSERT INTO public."Game" VALUES ('j0vOXK-LeJ_i_qDT', 'quiz:challenge:_bGHzJ64uJR8Zv_H:761084128856339664', 1, 2, 'quiz', 'challenge', '1131844058087375315', '761084128856339664', 'Dan', true, '{"prompt":"the colour of ash","answer":"grey/gray","accepted":["grey","gray","grey/gray"]}', '[{"id":"1584529147084931196.next","at":1797851587793,"act":"start"},{"id":"1584529147131068543","at":1797851587804,"act":"move","move":{"answer":"gray","verdict":"right"}}]', '2026-12-21 11:23:07.654', 'won', false, 1, 0, '2026-12-21 11:13:07.804', false, '_bGHzJ64uJR8Zv_H', '2026-12-21 11:13:07.793', '', 0);
INSERT INTO public."Game" VALUES ('AQpNFWecHfF21Qvu', 'mastermind:challenge:cYa8oFaK7ghUGmbO:589496159836788172', 1, 2, 'mastermind', 'challenge', '1131844058087375315', '589496159836788172', 'Cleo', true, '{"level":"classic","rules":{"pegs":4,"colours":6,"guesses":10,"repeats":true},"secret":"GRPO"}', '[{"id":"1584529147227537539.next","at":1797851587827,"act":"start"},{"id":"1584529147303035013","at":1797851587845,"act":"move","move":{"guess":"GRPO"}}]', '2026-12-21 11:23:07.813', 'won', false, 1, 0, '2026-12-21 11:13:07.845', false, 'cYa8oFaK7ghUGmbO', '2026-12-21 11:13:07.827', '', 5);
INSERT INTO public."Game" VALUES ('2iE_-zRiGm_y5Wmn', 'mastermind:challenge:cYa8oFaK7ghUGmbO:589496159836788172', 2, 2, 'mastermind', 'challenge', '1131844058087375315', '589496159836788172', 'Cleo', true, '{"level":"classic","rules":{"pegs":4,"colours":6,"guesses":10,"repeats":true},"secret":"BOOB"}', '[{"id":"1584529147303035013.next","at":1797851587845,"act":"start"}]', '2026-12-21 11:23:07.813', 'lost', false, 0, 0, '2026-12-21 11:23:07.814', false, 'cYa8oFaK7ghUGmbO', '2026-12-21 11:13:07.845', '', 0);
INSERT INTO public."Game" VALUES ('Ueg-R78KDaakCo96', 'quiz:challenge:_bGHzJ64uJR8Zv_H:761084128856339664', 2, 2, 'quiz', 'challenge', '1131844058087375315', '761084128856339664', 'Dan', true, '{"prompt":"a deep red","answer":"crimson","accepted":["crimson"]}', '[{"id":"1584529147131068543.next","at":1797851587804,"act":"start"}]', '2026-12-21 11:23:07.654', 'lost', false, 0, 0, '2026-12-21 11:23:07.655', false, '_bGHzJ64uJR8Zv_H', '2026-12-21 11:13:07.804', '', 0);
INSERT INTO public."Game" VALUES ('rl2RDlXD8ztrlOki', 'quadratic:challenge:Tx_DfouHMWf5GaPe:803357135954658213', 1, 3, 'quadratic', 'challenge', '1131844058087375315', '803357135954658213', 'Ben', true, '{"equation":"x² − 5x + 6 = 0","a":"1","b":"-5","c":"6"}', '[{"id":"1584531922497831060.next","at":1797852249503,"act":"start"},{"id":"1584531922577522839","at":1797852249522,"act":"move","move":{"answer":"-2, -3","wrong":{"read":"x = −2, x = −3","slip":"signs-flipped"}}},{"id":"1584531922653020313","at":1797852249540,"act":"move","move":{"answer":"2, 3"}}]', '2026-12-22 23:00:00', 'won', false, 2, 0, '2026-12-21 11:24:09.54', false, 'Tx_DfouHMWf5GaPe', '2026-12-21 11:24:09.503', 'signs-flipped', 0);
INSERT INTO public."Game" VALUES ('XRU0XEAHugKXTws7', 'quadratic:challenge:Tx_DfouHMWf5GaPe:803357135954658213', 2, 2, 'quadratic', 'challenge', '1131844058087375315', '803357135954658213', 'Ben', true, '{"equation":"x² = 9","a":"1","b":"0","c":"-9"}', '[{"id":"1584531922653020313.next","at":1797852249540,"act":"start"},{"id":"1584531922829181083","at":1797852249582,"act":"move","move":{"answer":"3, -3"}}]', '2026-12-22 23:00:00', 'won', false, 1, 0, '2026-12-21 11:24:09.582', false, 'Tx_DfouHMWf5GaPe', '2026-12-21 11:24:09.54', '', 0);
INSERT INTO public."Game" VALUES ('5PEZkGeeIwHBJSC_', 'hangman:daily:1131844058087375315:803357135954658213', 20811, 1, 'hangman', 'daily', '1131844058087375315', '803357135954658213', 'Ben', true, '{"word":"liquid","difficulty":"normal"}', '[{"id":"1585619090679005358","at":1798111450596,"act":"start"}]', '2026-12-24 23:00:00', 'open', true, 0, 0, NULL, false, NULL, NULL, '', 0);
INSERT INTO public."HiddenPlayer" VALUES ('761084128856339664');
INSERT INTO public."Member" VALUES ('1069723798580461147', '1133810279199118227', '1131844058087375315', 'Ann', true, '2026-12-21 11:24:09.367', NULL);
INSERT INTO public."Member" VALUES ('1069723798580461147', '589496159836788172', '1131844058087375315', 'Cleo', false, '2026-12-21 11:24:09.381', NULL);
INSERT INTO public."Member" VALUES ('1069723798580461147', '803357135954658213', '1131844058087375315', 'Ben', false, '2026-12-21 11:24:09.503', NULL);
INSERT INTO public."Participant" VALUES ('761084128856339664', 'B4iaccbGOrWn6ySz', '1131844058087375315', false, false);
INSERT INTO public."Participant" VALUES ('803357135954658213', 'B4iaccbGOrWn6ySz', '1131844058087375315', true, true);
INSERT INTO public."Participant" VALUES ('761084128856339664', 'ENmyDIBWszRZ79Lu', '1131844058087375315', false, false);
INSERT INTO public."Placing" VALUES ('_bGHzJ64uJR8Zv_H', '803357135954658213', '1131844058087375315', 1, 2, 2, '2026-12-21 11:23:07.654');
INSERT INTO public."Placing" VALUES ('_bGHzJ64uJR8Zv_H', '761084128856339664', '1131844058087375315', 2, 1, 1, '2026-12-21 11:23:07.654');
INSERT INTO public."RefusedPost" VALUES ('1131844058087375315', '624035016856498087', 'hidden', '2026-12-21 11:24:09.099');
INSERT INTO public."Review" VALUES ('E9Ngbx9HRQat5QRn', 1, 0, true, 'accent', '2026-12-21 11:13:06.648');
INSERT INTO public."Review" VALUES ('E9Ngbx9HRQat5QRn', 2, 0, true, 'right', '2026-12-21 11:13:06.672');
INSERT INTO public."SeenCard" VALUES ('E9Ngbx9HRQat5QRn', 0, true, 20809, '{"state":2,"stability":0.24668919,"difficulty":6.40211507,"reps":2,"lapses":0,"reviewedDay":20808,"dueDay":20809}');
INSERT INTO public."Server" VALUES ('1131844058087375315', 'Europe/Madrid', NULL, false, '1069723798580461147', 20807, 'en', NULL, false, NULL);
INSERT INTO public."Server" VALUES ('934596718345670985', 'UTC', NULL, false, NULL, NULL, 'en', 'de', true, NULL);
INSERT INTO public."Study" VALUES ('E9Ngbx9HRQat5QRn', 3, '803357135954658213', 'dm:803357135954658213', '1584529142018211896', 'Mine', 'term', '{"deckVersion":"1584529142018211896:","cards":1,"unclued":0,"seen":1,"learned":1,"position":0,"day":20808,"newLeft":9,"step":2,"returning":[],"last":{"verdict":"right","nearest":"das Mädchen","given":"das Mädchen","step":2,"asked":{"prompt":"girl","answer":"das Mädchen","accepted":["das Mädchen"],"cardId":0,"memory":{"state":1,"stability":0.212,"difficulty":6.4133,"reps":1,"lapses":0,"reviewedDay":20808,"dueDay":20808},"choices":[]},"after":{"state":2,"stability":0.24668919,"difficulty":6.40211507,"reps":2,"lapses":0,"reviewedDay":20808,"dueDay":20809}}}', '2026-12-21 11:13:06.672');
INSERT INTO public."Study" VALUES ('GL1U-VcZfsWF4GWt', 1, '803357135954658213', '1131844058087375315', '1584529140944470060', 'Colours', 'term', '{"deckVersion":"1584529140944470060:1584529141707833393","cards":2,"unclued":0,"seen":0,"learned":0,"position":0,"day":20808,"newLeft":10,"step":1,"returning":[],"asked":{"prompt":"the colour of ash","answer":"grey/gray","accepted":["grey","gray","grey/gray"],"cardId":0,"choices":["grey/gray","crimson"]}}', '2026-12-21 11:13:06.697');
INSERT INTO public."Term" VALUES ('1131844058087375315', '1970-01-01 00:00:00', '2026-12-21 11:12:06.119');
INSERT INTO public._prisma_migrations VALUES ('33b043c1-7b58-4277-93bb-8e672cd1143d', 'c1bd1a205f49728d88d044ee0fdcd9b7a6eb971cee3e599089999238faea3785', '2026-12-30 11:11:04.575722+00', '20261225061854_initial', NULL, NULL, '2026-12-30 11:11:04.575722+00', 1);
INSERT INTO public._prisma_migrations VALUES ('91c7b2a7-eb90-49f6-84d8-5680cd23f3ca', '80ae5074145fefd763809d254916cf3591c28401cbddd3d0bc38dd50feb0af6f', '2026-12-30 11:11:04.600717+00', '20261225150056_participants_and_terms', NULL, NULL, '2026-12-30 11:11:04.600717+00', 1);
INSERT INTO public._prisma_migrations VALUES ('e09952bb-6aba-4ba8-a077-8af337e64be4', 'd7be72bae22f66dcf56bd917842e84877c25470062377c4eb0c348aa5b386467', '2026-12-30 11:11:04.614417+00', '20261225153123_due_work', NULL, NULL, '2026-12-30 11:11:04.614417+00', 1);
INSERT INTO public._prisma_migrations VALUES ('bd16ad09-15d7-4296-91cc-3f6589bce782', 'da810a268522b3615891a97e765b9de4c67ee838d8173dc5f5952f415597db80', '2026-12-30 11:11:04.621783+00', '20261225153129_decks', NULL, NULL, '2026-12-30 11:11:04.621783+00', 1);
INSERT INTO public._prisma_migrations VALUES ('147d6c25-1219-456e-aad6-119b32a60787', 'd20d037f1f4d902afb89e382554fbfe8f7a8126b6192545072875f33cbc43cd4', '2026-12-30 11:11:04.636807+00', '20261225155132_challenges', NULL, NULL, '2026-12-30 11:11:04.636807+00', 1);
INSERT INTO public._prisma_migrations VALUES ('6d92f048-4028-4a93-a7b4-b2f3d9b2083a', 'e4b9c2ad7e0fec2bd8c123c1c79f4d35c85fed39acc9d9c6afc722505ff1c7f7', '2026-12-30 11:11:04.651597+00', '20261225162216_languages', NULL, NULL, '2026-12-30 11:11:04.651597+00', 1);
INSERT INTO public._prisma_migrations VALUES ('a95d7371-a12b-493b-b156-ad4a6e2cd295', '53f24e590a29e27ed35713cc59020db19a4d00a4b175ca039f722259b9bf378c', '2026-12-30 11:11:04.655414+00', '20261230063000_deck_quotas', NULL, NULL, '2026-12-30 11:11:04.655414+00', 1);
INSERT INTO public._prisma_migrations VALUES ('0984b846-52c2-45c5-b69f-2b82347cd145', 'c839756926a078044ef069b6b1ae525d7e1cb5c1120d8ae14fe95daf27091bb9', '2026-12-30 11:11:04.66507+00', '20261230064500_stored_marks', NULL, NULL, '2026-12-30 11:11:04.66507+00', 1);
INSERT INTO public._prisma_migrations VALUES ('2b5db7ea-ee95-4efc-aec2-eefc626d1c42', '2e73000a68577b5cae339de1aabff57904c1bcdd6e190296e18d0703712efafc', '2026-12-30 11:11:04.686932+00', '20261230071127_lasting_cards', NULL, NULL, '2026-12-30 11:11:04.686932+00', 1);
INSERT INTO public._prisma_migrations VALUES ('f4927faf-ffcd-4147-9482-4249c2218db8', '6c6db741c420dc36e84ca5f7f7f7a4a0388a03736c348bd00df42c159641f809', '2026-12-30 11:11:04.693845+00', '20261230071230_league', NULL, NULL, '2026-12-30 11:11:04.693845+00', 1);
INSERT INTO public._prisma_migrations VALUES ('1b45843e-22a7-4a35-8bb0-de44ea2e1e57', '96d8faab158b9fec0d92006e9bb1e585427bed4c38264d739f371709575d62cb', '2026-12-30 11:11:04.70632+00', '20261230071231_league_indexes', NULL, NULL, '2026-12-30 11:11:04.70632+00', 1);
INSERT INTO public._prisma_migrations VALUES ('3b25d0a4-ae50-4b44-809f-e383809f0c5c', '0c51c977e5f753ac0d5f51e5e6463d4aadf280b65b7b3c863c968d6936e79ba2', '2026-12-30 11:11:04.713186+00', '20261230072058_english_words', NULL, NULL, '2026-12-30 11:11:04.713186+00', 1);
INSERT INTO public._prisma_migrations VALUES ('3a8a40df-26b8-43a6-9fa8-b755727a8be3', '7fc8c8956e76d345cc8a2ff4be60834a1f7ff73973b583d3d9be4b86a40d2a8b', '2026-12-30 11:11:04.716344+00', '20261230072101_deal_sizes', NULL, NULL, '2026-12-30 11:11:04.716344+00', 1);
INSERT INTO public._prisma_migrations VALUES ('423b3d63-cd2e-43db-9ad8-429b394ca3a6', '8f95069df9da20ac362089bcd1cf65ae90511025b91c6463ef644eda6218e173', '2026-12-30 11:11:04.720522+00', '20261230072741_study', NULL, NULL, '2026-12-30 11:11:04.720522+00', 1);
INSERT INTO public._prisma_migrations VALUES ('4ac99f41-1b46-4d74-80ab-4d60fe7d490d', 'cdfc8c933c2478fc2386d4736f0a289c5f0fd2ea49fb309f13243eaca289dfc3', '2026-12-30 11:11:04.73604+00', '20261230073000_classes', NULL, NULL, '2026-12-30 11:11:04.73604+00', 1);
INSERT INTO public._prisma_migrations VALUES ('f358705b-7bea-4dfc-9b1d-1c0005d61a5a', 'e78339f8e0c651cb7ce90ab5d5d622de574cbf38386622400d0922721075f69d', '2026-12-30 11:11:04.755432+00', '20261230102613_refused_posts', NULL, NULL, '2026-12-30 11:11:04.755432+00', 1);
INSERT INTO public._prisma_migrations VALUES ('ea44ac64-45c4-459f-a73b-258d7e31b049', '052a1a087d027e61e9add30ee486cc3b18562a7083dec0418236604c6bab7b8a', '2026-12-30 11:11:04.755432+00', '20261231061450_open_games_by_player', NULL, NULL, '2026-12-30 11:11:04.755432+00', 1);
ALTER TABLE ONLY public."Card"
    ADD CONSTRAINT "Card_pkey" PRIMARY KEY ("deckId", "position");
ALTER TABLE ONLY public."Challenge"
    ADD CONSTRAINT "Challenge_pkey" PRIMARY KEY (id);
ALTER TABLE ONLY public."Class"
    ADD CONSTRAINT "Class_pkey" PRIMARY KEY (id);
ALTER TABLE ONLY public."DailyMention"
    ADD CONSTRAINT "DailyMention_pkey" PRIMARY KEY ("serverId", "userId");
ALTER TABLE ONLY public."DailySecret"
    ADD CONSTRAINT "DailySecret_pkey" PRIMARY KEY (day, "serverId", kind);
ALTER TABLE ONLY public."Deal"
    ADD CONSTRAINT "Deal_pkey" PRIMARY KEY ("deckId", slot);
ALTER TABLE ONLY public."DeckSource"
    ADD CONSTRAINT "DeckSource_pkey" PRIMARY KEY ("deckId");
ALTER TABLE ONLY public."Deck"
    ADD CONSTRAINT "Deck_pkey" PRIMARY KEY (id);
ALTER TABLE ONLY public."DueWork"
    ADD CONSTRAINT "DueWork_pkey" PRIMARY KEY (key);
ALTER TABLE ONLY public."Extension"
    ADD CONSTRAINT "Extension_pkey" PRIMARY KEY ("challengeId", "userId");
ALTER TABLE ONLY public."Game"
    ADD CONSTRAINT "Game_pkey" PRIMARY KEY (id);
ALTER TABLE ONLY public."HiddenPlayer"
    ADD CONSTRAINT "HiddenPlayer_pkey" PRIMARY KEY ("userId");
ALTER TABLE ONLY public."Login"
    ADD CONSTRAINT "Login_pkey" PRIMARY KEY (bucket);
ALTER TABLE ONLY public."Member"
    ADD CONSTRAINT "Member_pkey" PRIMARY KEY ("classId", "userId");
ALTER TABLE ONLY public."Participant"
    ADD CONSTRAINT "Participant_pkey" PRIMARY KEY ("userId", "gameId");
ALTER TABLE ONLY public."Placing"
    ADD CONSTRAINT "Placing_pkey" PRIMARY KEY ("challengeId", "userId");
ALTER TABLE ONLY public."RefusedPost"
    ADD CONSTRAINT "RefusedPost_pkey" PRIMARY KEY ("serverId", "channelId");
ALTER TABLE ONLY public."Review"
    ADD CONSTRAINT "Review_pkey" PRIMARY KEY ("studyId", step);
ALTER TABLE ONLY public."SeenCard"
    ADD CONSTRAINT "SeenCard_pkey" PRIMARY KEY ("studyId", "cardId");
ALTER TABLE ONLY public."Server"
    ADD CONSTRAINT "Server_pkey" PRIMARY KEY (id);
ALTER TABLE ONLY public."Study"
    ADD CONSTRAINT "Study_pkey" PRIMARY KEY (id);
ALTER TABLE ONLY public."Term"
    ADD CONSTRAINT "Term_pkey" PRIMARY KEY ("serverId", "startedAt");
ALTER TABLE ONLY public._prisma_migrations
    ADD CONSTRAINT _prisma_migrations_pkey PRIMARY KEY (id);
CREATE INDEX "Card_deckId_clue_idx" ON public."Card" USING btree ("deckId", clue);
CREATE UNIQUE INDEX "Card_deckId_id_key" ON public."Card" USING btree ("deckId", id);
CREATE INDEX "Card_deckId_length_nthOfLength_idx" ON public."Card" USING btree ("deckId", length, "nthOfLength");
CREATE INDEX "Card_deckId_term_idx" ON public."Card" USING btree ("deckId", term);
CREATE INDEX "Challenge_opponentId_idx" ON public."Challenge" USING btree ("opponentId");
CREATE INDEX "Challenge_serverId_channelId_startedAt_idx" ON public."Challenge" USING btree ("serverId", "channelId", "startedAt");
CREATE INDEX "Challenge_serverId_homeChannelId_startedAt_idx" ON public."Challenge" USING btree ("serverId", "homeChannelId", "startedAt");
CREATE INDEX "Challenge_serverId_key_idx" ON public."Challenge" USING btree ("serverId", key);
CREATE INDEX "Challenge_serverId_startedAt_idx" ON public."Challenge" USING btree ("serverId", "startedAt");
CREATE INDEX "Challenge_starterId_idx" ON public."Challenge" USING btree ("starterId");
CREATE UNIQUE INDEX "Class_serverId_key_key" ON public."Class" USING btree ("serverId", key);
CREATE INDEX "DailyMention_userId_idx" ON public."DailyMention" USING btree ("userId");
CREATE INDEX "Deal_userId_idx" ON public."Deal" USING btree ("userId");
CREATE INDEX "Deck_lastingId_idx" ON public."Deck" USING btree ("lastingId");
CREATE UNIQUE INDEX "Deck_serverId_key_number_key" ON public."Deck" USING btree ("serverId", key, number);
CREATE INDEX "DueWork_at_idx" ON public."DueWork" USING btree (at);
CREATE INDEX "Extension_serverId_deadline_idx" ON public."Extension" USING btree ("serverId", deadline);
CREATE INDEX "Extension_userId_idx" ON public."Extension" USING btree ("userId");
CREATE INDEX "Game_attempts" ON public."Game" USING btree ("userId", "serverId", deadline) WHERE ("challengeId" IS NOT NULL);
CREATE INDEX "Game_challenge" ON public."Game" USING btree ("challengeId", number, "userId", outcome, turns, "endedAt", "startedAt", deadline) WHERE ("challengeId" IS NOT NULL);
CREATE INDEX "Game_ended" ON public."Game" USING btree ("serverId", kind, outcome, ranked, "userId", "endedAt", turns, score, saved, mode, number) WHERE ("endedAt" IS NOT NULL);
CREATE INDEX "Game_open" ON public."Game" USING btree ("serverId", "userId") WHERE ("endedAt" IS NULL);
CREATE UNIQUE INDEX "Game_slot_number_key" ON public."Game" USING btree (slot, number);
CREATE INDEX "Game_userId_serverId_endedAt_idx" ON public."Game" USING btree ("userId", "serverId", "endedAt");
CREATE INDEX "Game_won" ON public."Game" USING btree ("serverId", "endedAt", mode, ranked, "userId", stars, outcome) WHERE ((outcome = 'won'::text) AND (stars >= 0));
CREATE INDEX "Member_userId_serverId_idx" ON public."Member" USING btree ("userId", "serverId");
CREATE INDEX "Participant_gameId_idx" ON public."Participant" USING btree ("gameId");
CREATE INDEX "Placing_serverId_rank_endedAt_userId_idx" ON public."Placing" USING btree ("serverId", rank, "endedAt", "userId");
CREATE INDEX "Placing_userId_serverId_idx" ON public."Placing" USING btree ("userId", "serverId");
CREATE INDEX "SeenCard_studyId_inDeck_dueDay_cardId_idx" ON public."SeenCard" USING btree ("studyId", "inDeck", "dueDay", "cardId");
CREATE INDEX "Study_serverId_idx" ON public."Study" USING btree ("serverId");
CREATE INDEX "Study_userId_idx" ON public."Study" USING btree ("userId");
