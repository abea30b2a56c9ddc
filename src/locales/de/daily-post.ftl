daily-post-title = Die Tagesrätsel vom { $date }
daily-post-answer = Die Lösung war **{ $answer }**
daily-post-players =
    { $solved ->
        [0] Gespielt von { NUMBER($played) }, gelöst von niemandem.
       *[other] Gespielt von { NUMBER($played) }, gelöst von { $solved }.
    }
daily-post-winner =
    { $medal } { $name } · { $turns ->
        [false]
            { $cost ->
                [0] kein Versuch verloren
                [one] { $cost } Versuch verloren
               *[other] { $cost } Versuche verloren
            }
       *[true]
            { $cost ->
                [one] { $cost } Versuch
               *[other] { $cost } Versuche
            }
    }
daily-post-more =
    { $more ->
        [one] Und { $more } weitere Person hat gewonnen.
       *[other] Und { $more } weitere haben gewonnen.
    }
daily-post-footer = Die heutigen Tagesrätsel sind bereit. Dein Spielfeld siehst nur du.
daily-post-play = { $game } heute
daily-revealed = Die Lösungen für dieses Datum wurden gepostet, bevor die Zeitzone des Servers geändert wurde. Die Tagesrätsel sind daher vorbei. Versuch es wieder, wenn das Datum wechselt.

today-title = { $game } · Heutiges Tagesrätsel
today-column =
    { $turns ->
        [false] Verl.
       *[true] Vers.
    }
today-counts =
    { $turns ->
        [false] Siege ohne Hinweis, nach den wenigsten verlorenen Versuchen.
       *[true] Siege ohne Hinweis, nach den wenigsten Versuchen.
    }
today-empty = Hier steht noch niemand. Löse das heutige Tagesrätsel ohne Hinweis:
today-has-no-daily = Für { AND($games) } gibt es kein Tagesrätsel und daher keine Rangliste für heute. Probier period:week.

settings-option-daily-channel = here postet die Ergebnisse jedes Tages um Mitternacht in diesem Kanal; off beendet das
settings-daily = Tagesbericht
settings-daily-off =
    Aus.
    > Einschalten mit `/settings daily-channel:here`
settings-daily-on =
    Um Mitternacht in { $channel }, falls jemand gespielt hat.
    > Ausschalten mit `/settings daily-channel:off`
settings-daily-set =
    { $on ->
        [true] Bei jedem Datumswechsel steht hier, wer gespielt und gewonnen hat und wie die Lösungen lauten.
       *[false] Es gibt keine Tagesberichte mehr.
    }
settings-daily-forbidden = Ich darf in diesem Kanal nicht schreiben, daher wurde nichts geändert. Gib mir hier „Kanal ansehen“, „Nachrichten senden“ (in einem Thread „Nachrichten in Threads senden“) und „Links einbetten“ und versuch es noch einmal.
