challenge-command = Rennen, Duelle und bewertete Hausaufgaben: gleiche Rätsel, feste Frist
challenge-command-start = Starte ein Rennen, ein Duell (mit opponent) oder eine Hausaufgabe (mit due)
challenge-command-list = Die Challenges, die hier offen sind
challenge-command-results = Rangliste oder Bewertung; für Lehrkräfte mit Notenliste
challenge-command-end = Beende eine Challenge vor Ablauf der Frist
challenge-command-extend = Allen oder einer Person mehr Zeit für eine Hausaufgabe geben
challenge-option-game = Was gespielt wird
challenge-option-rounds = Wie viele Rätsel; ohne Angabe 3 bei Mastermind, sonst 5
challenge-option-minutes = Wie lange es dauert; ohne Angabe 10 für ein Rennen und 30 für ein Duell
challenge-option-opponent = Macht daraus ein Duell mit dieser Person
challenge-option-due = Macht daraus eine Hausaufgabe, fällig am Ende dieses Tages: etwa 2027-01-15 oder Friday
challenge-option-name = Wie sie heißen soll
challenge-option-deck = Galgenmännchen und Quiz: der Stapel, aus dem die Wörter kommen
challenge-option-topic = Quadratische Gleichungen: was geübt wird; ohne Angabe Faktorisieren
challenge-option-file = Quadratische Gleichungen: deine eigenen, eine pro Zeile
challenge-option-which = Welche Challenge, falls nicht die neueste in diesem Kanal
challenge-option-format = Das Format der Notenliste: CSV-Datei oder Arbeitsmappe
challenge-option-homework = Welche Hausaufgabe
challenge-option-later = Das neue Datum oder der Wochentag: 2027-01-15, Friday
challenge-option-pupil = Nur für diese Person
challenge-help = Gleiche Rätsel für alle, privat und mit Frist. Als Rennen, als Duell mit `opponent:` oder als bewertete Hausaufgabe mit `due:`. `results` zeigt Rangliste und Notenliste.

challenge-title = Challenges
challenge-race = Rennen
challenge-duel = Duell
challenge-homework = Hausaufgabe
mode-challenge = Challenge
challenge-hidden-player = Verborgen
challenge-someone = Jemand

challenge-puzzles =
    { $rounds ->
        [one] { $rounds } Rätsel, privat gespielt und ohne Hinweise.
       *[other] { $rounds } Rätsel, privat gespielt und ohne Hinweise.
    }
homework-questions =
    { $rounds ->
        [one] { $rounds } Aufgabe, privat gelöst.
       *[other] { $rounds } Aufgaben, privat gelöst.
    }
challenge-from-deck = Stapel: { $deck }
challenge-from-topic =
    Thema: { $topic ->
       *[factorising] Faktorisieren
        [completing-the-square] quadratische Ergänzung
        [formula] abc-Formel (Mitternachtsformel)
        [discriminant] Diskriminante
    }
challenge-ends = Endet { $relative }.
challenge-due = Fällig: { $deadline } ({ $relative }).
challenge-ended = Beendet: { $deadline }.
challenge-started-by = Gestartet von { $name }
challenge-versus = **{ $starter }** gegen **{ $opponent }**
challenge-invitation = { $opponent }, du wurdest zum Duell herausgefordert.
challenge-ranking = Wer am meisten löst, gewinnt. Bei Gleichstand zählen weniger Versuche, dann die Zeit.
challenge-marks-private = Deine Bewertung sehen nur du und deine Lehrkräfte. Die Zeit zählt nicht.
challenge-cannot-post = Ich darf in diesem Kanal nicht schreiben, daher ändert sich diese Nachricht nicht von selbst. Ihre Buttons aktualisieren sie und zeigen am Ende die Ergebnisse.
challenge-column-guesses = Vers.
challenge-column-time = Zeit
challenge-more-players =
    { $players ->
        [one] und { $players } weitere Person
       *[other] und { $players } weitere Personen
    }
challenge-nobody = Niemand hat gespielt.
challenge-nobody-solved = Niemand hat ein Rätsel gelöst.
challenge-declined = Das Duell wurde abgelehnt.
challenge-stopped = Jemand, der mitspielt, hat die Challenge vorzeitig beendet. Daher zählt sie für keine Bestenliste.
challenge-forfeited = Eine Seite hat vor dem Ende aufgegeben, also gewinnt die andere kampflos.
challenge-podium-line =
    { $guesses ->
        [one] { $medal } **{ $name }**: { $solved } von { $rounds }, mit { $guesses } Versuch in { $time }
       *[other] { $medal } **{ $name }**: { $solved } von { $rounds }, mit { $guesses } Versuchen in { $time }
    }
challenge-homework-closed = Diese Hausaufgabe ist beendet. Deine Bewertung und die Lösungen findest du über den Button.
challenge-results-posted = Es ist vorbei. Die Ergebnisse stehen weiter unten in diesem Kanal.
challenge-play = Spielen
challenge-refresh = Rangliste
challenge-decline = Ablehnen
challenge-rematch = Revanche
challenge-answers = Lösungen
challenge-marks = Bewertung & Lösungen
challenge-file-read =
    { $questions ->
        [one] { $questions } Aufgabe aus deiner Datei ist gestellt. Datei und Lösungen werden im Kanal nicht gezeigt.
       *[other] { $questions } Aufgaben aus deiner Datei sind gestellt. Datei und Lösungen werden im Kanal nicht gezeigt.
    }

attempt-heading = Rätsel { $number } von { $rounds } · endet { $relative }
attempt-solved =
    { $guesses ->
        [one] ✅ Rätsel { $number } mit { $guesses } Versuch gelöst: { $answer }
       *[other] ✅ Rätsel { $number } mit { $guesses } Versuchen gelöst: { $answer }
    }
attempt-failed = ❌ Rätsel { $number } wurde nicht gelöst. Die Lösung kommt am Ende.
homework-heading = Aufgabe { $number } von { $rounds } · fällig { $relative }
homework-solved =
    { $guesses ->
        [one] ✅ Aufgabe { $number } mit { $guesses } Versuch gelöst: { $answer }
       *[other] ✅ Aufgabe { $number } mit { $guesses } Versuchen gelöst: { $answer }
    }
homework-failed = ❌ Aufgabe { $number } wurde nicht gelöst. Die Lösung kommt nach der Frist.
attempt-late = ⏰ Die Frist ist vorbei. Das kam zu spät und wurde nicht bewertet.
attempt-finished = Du bist fertig: **{ $solved } von { $rounds }** gelöst. Die Lösungen kommen { $relative }.
attempt-so-far = Bisher hast du **{ $solved } von { $rounds }** gelöst. Die Lösungen kommen { $relative }.
attempt-result = Du hast **{ $solved } von { $rounds }** gelöst.
attempt-none = Du hast nicht gespielt.
attempt-working = Rechenweg zu einer Aufgabe ansehen
attempt-working-title = Aufgabe { $number }
attempt-no-hints = In einer Challenge gibt es keine Hinweise.
attempt-give-up = Hier aufgeben und weitermachen? Du kannst nicht zurück.
unranked-challenge = Zählt nur für die Challenge.
attempt-button = Challenge, Nr. { $number }
attempt-over = Das wurde nicht gespielt: Du bist damit schon fertig, oder die Frist ist um.
attempt-secret = Diese Lösung suchen andere noch. Sie wurde nicht gespielt und nicht gezeigt.
attempt-resent = Das war die Lösung des vorigen Rätsels und hat keinen Versuch gekostet. Willst du sie hier probieren, nimm die Buttons am Spielfeld.

question-answer = Antworten
question-form-title = Aufgabe beantworten
question-form-label = Deine Antwort
question-wrong = ❌ { $answer }: { $feedback }
question-tries-left =
    { $tries ->
        [one] **Noch { $tries } Versuch**
       *[other] **Noch { $tries } Versuche**
    }
question-repeated = Diese Antwort hast du schon gegeben, sie hat dich also nichts gekostet.

challenge-list-title = Offene Challenges
challenge-list-empty = In diesem Kanal ist keine Challenge offen. Starte eine mit /challenge start.
challenge-list-line = **{ $title }** in { $channel }, endet { $relative }
challenge-list-more = … und { NUMBER($more) } weitere.
challenge-choose-play = Eine spielen
challenge-choose-results = Andere Challenge ansehen
challenge-older = Ältere Challenges …
challenge-choose-end = Wähle, welche enden soll
challenge-which-to-end = Mehrere Challenges sind offen. Welche soll jetzt enden?
challenge-has-ended = „{ $title }“ ist beendet.
challenge-none = In diesem Kanal gab es noch keine Challenge. Starte eine mit /challenge start.
challenge-none-to-end = In diesem Kanal ist keine Challenge offen, die du beenden darfst.
challenge-none-named = Hier heißt keine Challenge „{ $name }“. /challenge list zeigt die offenen.

marks-finished = Fertig ({ $players })
marks-started = Begonnen ({ $players })
marks-missing = Nicht begonnen ({ $players })
marks-missing-key = Nicht begonnen: hat in diesem Halbjahr im selben Kanal schon Hausaufgaben gemacht, diese aber nicht begonnen.
marks-player = { $name } { $solved }/{ $rounds }
marks-extended = { $text } · eigene Frist { $relative }
marks-deleted =
    { $pupils ->
        [one] Die Bewertung von { $pupils } Person wurde auf ihren Wunsch gelöscht und zählt als 0.
       *[other] Die Bewertungen von { $pupils } Personen wurden auf ihren Wunsch gelöscht und zählen als 0.
    }
marks-nobody = Niemand
marks-hardest = Am häufigsten ungelöst
marks-hardest-line = Aufgabe { $number } (× { $times })
marks-slips = Häufigste Fehler
marks-slips-line = { $slip } (× { $times })

challenge-gone = Diese Challenge ist nicht mehr gespeichert.
challenge-full = Bei dieser Challenge spielen schon { $players } Personen mit, mehr geht nicht.
challenge-too-many = Du hast auf diesem Server { $most } offene Challenges, mehr geht nicht. Warte, bis eine endet, oder nutze /challenge end.
challenge-too-few =
    { $puzzles ->
        [one] Es steht nur { $puzzles } Rätsel zur Wahl, zu wenig für { $rounds } Runden.
       *[other] Es stehen nur { $puzzles } verschiedene Rätsel zur Wahl, zu wenige für { $rounds } Runden.
    }
challenge-file-too-long = Diese Datei hat { $questions } Aufgaben, in eine Challenge passen aber nur { $most }. Kürze sie oder nimm mit rounds: nur die ersten.
challenge-option-for-other-game = Die Option { $option }: gehört zu game:{ $game }. Lass sie weg oder wähle dieses Spiel.
challenge-options-clash = Gib entweder { $one }: oder { $other }: an, nicht beides.
challenge-not-yours-to-end = Eine Challenge kann nur beenden, wer sie gestartet hat oder den Server verwaltet.
homework-for-teachers = Hausaufgaben stellen Lehrkräfte und alle mit der Berechtigung „Server verwalten“. Lass due: weg, um ein Rennen zu starten.
marks-for-teachers = Das ist für die Lehrkräfte dieser Hausaufgabe und für alle mit der Berechtigung „Server verwalten“.
duel-with-self = Zu einem Duell gehören zwei. Lass opponent: weg, um gegen die Uhr zu spielen.
duel-with-bot = Ein Bot kann nicht spielen. Fordere eine Person heraus.
duel-not-yours = Dieses Duell spielen zwei andere. Mit /challenge start kannst du ein eigenes starten.
duel-not-yours-to-decline = Ablehnen kann nur, wer herausgefordert wurde. Wer das Duell gestartet hat, kann /challenge end nutzen.
duel-begun = Du hast schon ein Rätsel gesehen, zum Ablehnen ist es zu spät.
rematch-impossible = Dieses Duell lässt sich nicht wiederholen. Starte ein neues mit /challenge start.
rematch-begun = Die Revanche wurde schon gestartet.
due-unreadable = Ich kann „{ $text }“ nicht als Datum lesen. Gib einen Wochentag auf Englisch an oder ein Datum wie { $example }.
due-ambiguous = „{ $text }“ kann { $one } oder { $other } sein. Gib das gemeinte Datum in dieser Form an.
due-out-of-range = Ich lese „{ $text }“ als { $date }. Eine Hausaufgabe ist frühestens heute und spätestens in { $days } Tagen fällig.
extend-done = **{ $title }** ist jetzt fällig: { $deadline }.
extend-done-for-one = **{ $name }** hat für **{ $title }** Zeit bis { $deadline }. Sag Bescheid: Die Aufgabe steht in `/challenge list`.
extend-answers-seen = ⚠️ Alle haben dieselben Aufgaben, und die Klasse kann die Lösungen seit der ersten Frist sehen.
extend-answers-first = ⚠️ Alle haben dieselben Aufgaben, und die anderen sehen die Lösungen ab { $deadline }.
extend-own-answer-seen = Alle haben eigene Aufgaben. Wer bei Fristende eine offen hatte, kann deren Lösung gesehen haben.
extend-news = Diese Hausaufgabe hat eine neue Frist.
extend-which = Mehrere Challenges heißen „{ $name }“. Wähle beim Tippen eine aus den Vorschlägen.
extend-bot = Ein Bot hat keine Hausaufgaben. Wähle eine Person, oder lass pupil: weg, um allen mehr Zeit zu geben.
extend-homework-only = Nur Hausaufgaben lassen sich verlängern. Starte sonst ein neues Rennen.
extend-earlier = Diese Hausaufgabe ist ohnehin erst später fällig, am { $date }. Früher schließt du sie mit /challenge end.
