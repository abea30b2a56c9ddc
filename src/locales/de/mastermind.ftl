mastermind-command = Knacke einen Code aus farbigen Stiften
mastermind-command-guess = Mach einen Versuch; hast du kein Spiel, startet eines
mastermind-command-start = Starte ein Spiel
mastermind-command-board = Zeig dein Spiel
mastermind-command-hint = Lass dir einen guten Versuch vorschlagen; das Spiel ist dann ungewertet
mastermind-command-giveup = Gib auf und sieh dir den Code an
mastermind-option-code = Farben, etwa RGBY oder rot grün blau gelb
mastermind-option-mode = Allein, das Tagesrätsel, eine Übung, eine Kanalrunde oder eine Runde mit deinem Code
mastermind-option-guess-mode = Für welches deiner Spiele der Versuch ist
mastermind-option-level = easy hat keine Farbe doppelt; hard hat 5 Stifte und 8 Farben
mastermind-help = Knacke meinen Code aus 4 Farben in 10 Versuchen, per Eingabe oder mit Buttons. `start` bietet ein Tagesrätsel, Übungen und Stufen; `board`, `hint` und `giveup` gelten für dein Spiel.

mastermind-opening =
    { $repeats ->
       *[true] Mein Code hat { $pegs } Buchstaben, gewählt aus { $colours } Farben.
        [false] Mein Code hat { $pegs } Buchstaben, gewählt aus { $colours } Farben. Keine Farbe kommt doppelt vor.
    }
mastermind-win = Du hast gewonnen!
mastermind-miss =
    Nicht ganz. Du bekommst { $black ->
        [one] { $black } schwarzen Stift
       *[other] { $black } schwarze Stifte
    } und { $white ->
        [one] { $white } weißen Stift
       *[other] { $white } weiße Stifte
    }.
mastermind-lost = Du hast keine Versuche mehr.
mastermind-wrong-length =
    { $given ->
        [one] „{ $text }“ hat { $given } Stift. Wähle { $pegs } Farben aus { AND($letters) }, etwa { $example }.
       *[other] „{ $text }“ hat { $given } Stifte. Wähle { $pegs } Farben aus { AND($letters) }, etwa { $example }.
    }
mastermind-unknown-colour = „{ $text }“ enthält etwas, das keine meiner Farben ist. Wähle { $pegs } Farben aus { AND($letters) }, etwa { $example }.
mastermind-daily-is-classic = Das Tagesrätsel ist für alle gleich und daher immer klassisch. Lass die Stufe weg.

mastermind-level =
    { $level ->
        [easy] Leicht
       *[classic] Klassisch
        [hard] Schwer
    }
mastermind-key = ⚫ richtiger Platz · ⚪ richtige Farbe, falscher Platz
mastermind-practice-code = Der Code ist ||{ $code }||
mastermind-next-row = ← jetzt
mastermind-tap-or-type = Tippe Farben an oder gib sie ein.
mastermind-tap-or-change = Wähle Farben oder ändere einen Stift.
mastermind-tap-more = Noch { NUMBER($pegs) } antippen.
mastermind-tap-submit = Tippe auf „Prüfen“.
mastermind-hint =
    { $fits ->
        [one] 💡 Hinweis: { $fits } Code passt noch. Probier `{ $code }`.
       *[other] 💡 Hinweis: { $fits } Codes passen noch. Probier `{ $code }`.
    }
mastermind-took =
    { $guesses ->
        [one] Du hast { $guesses } Versuch gebraucht.
       *[other] Du hast { $guesses } Versuche gebraucht.
    }
mastermind-code-was = Der Code war { $code }
mastermind-undo = Zurück
mastermind-submit = Prüfen
mastermind-review = Analyse

mastermind-shared-won = Geknackt in { NUMBER($turns) } von { NUMBER($guesses) } Versuchen
mastermind-shared-lost = Heute nicht geknackt
mastermind-shared-clue = { NUMBER($black) } schwarz, { NUMBER($white) } weiß

mastermind-review-title = Mastermind · Analyse
mastermind-review-unfinished = Eine Analyse gibt es für ein beendetes Spiel mit mindestens einem Versuch.
mastermind-review-fitted = Passende Codes: { $before } → { $after }
mastermind-review-contradicted = ⚠️ Das widersprach der Rückmeldung zu Versuch { $clue }.
mastermind-review-same = ⭐ Der Hinweis wäre derselbe gewesen.
mastermind-review-hint = Der Hinweis wäre `{ $code }` gewesen.
mastermind-review-note = Ein Versuch, der einer Rückmeldung widerspricht, kann nicht gewinnen, dir aber trotzdem viel verraten.

mastermind-colour-names =
    { $letter ->
       *[R] rot, rote, roter
        [G] grün, grüne, grüner, gruen, grun
        [B] blau, blaue, blauer
        [Y] gelb, gelbe, gelber
        [P] lila, violett, violette, purpur
        [O] orange
        [T] braun, braune, brauner
        [C] türkis, tuerkis, turkis, cyan, zyan, hellblau
    }
mastermind-initial-unclear = In „{ $text }“ kann { $initial } für { OR($colours) } stehen. Schreib die Farben aus oder nimm die Buchstaben auf den Buttons, etwa { OR($letters) }.

mastermind-anyone-taps = Alle dürfen antippen oder eingeben.
mastermind-someone = Jemand
mastermind-who-guessed = **{ $name }** hat `{ $guess }` geraten.
mastermind-who-hinted = **{ $name }** hat den Hinweis genommen.
mastermind-tried = Das wurde schon versucht und hat daher nichts gekostet.
mastermind-hint-used = Diese Runde hatte ihren einen Hinweis schon. Nutze die bisherigen Versuche.
mastermind-host-title = Eine Runde Mastermind leiten
mastermind-host-label = Dein geheimer Code
mastermind-host-description =
    { $repeats ->
       *[true] { $pegs } dieser Buchstaben: { $colours }
        [false] { $pegs } dieser Buchstaben, keiner doppelt: { $colours }
    }
mastermind-host-offer = Hier ist keine Runde offen, daher wurde { $code } weder gespielt noch gezeigt. Willst du eine Runde mit diesem Code leiten?
mastermind-host-yes = Runde damit leiten
mastermind-host-repeats = Ein leichter Code hat keine Farbe doppelt. Wähle einen anderen oder die klassische Stufe.
mastermind-host-round-over = Diese Runde ist vorbei. Leite eine neue mit /mastermind start mode:host.
