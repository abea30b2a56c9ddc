challenge-shut-out = Ich bin nicht in diesem privaten Thread, daher kann ich die Ergebnisse hier nicht posten. Erwähne mich hier in einer Nachricht, um mich hinzuzufügen, oder gib mir „Threads verwalten“.
settings-daily-shut-out = Ich bin nicht in diesem privaten Thread und kann hier nicht schreiben, daher wurde nichts geändert. Erwähne mich hier in einer Nachricht, um mich hinzuzufügen, oder gib mir „Threads verwalten“. Versuch es dann noch einmal.
settings-refused = ⚠️ Von Discord abgelehnte Nachrichten
settings-refused-post =
    { $channel }, { $when }: { $cause ->
        [hidden] Ich sehe den Kanal nicht. Gib mir dort „Kanal ansehen“. Ist es ein privater Thread, erwähne mich darin oder gib mir „Threads verwalten“.
        [forbidden] Ich darf dort nicht schreiben. Gib mir „Nachrichten senden“ (in einem Thread „Nachrichten in Threads senden“) und „Links einbetten“.
        [locked] Der Thread ist gesperrt. Entsperre ihn oder nimm einen anderen Kanal.
        [gone] Der Kanal wurde gelöscht. Nimm einen anderen.
       *[other] Prüfe, ob AutoMod mich dort schreiben lässt, oder nimm einen anderen Kanal.
    }
upload-gzipped = { $name } war Discord zu groß, daher kommt die Datei komprimiert, als { $name }.gz. Entpacke sie, um sie zu öffnen.
upload-left-out = { $name } war Discord selbst komprimiert zu groß, daher fehlt die Datei hier. Versuch es mit kleineren Teilen oder frag die Person, die diesen Bot betreibt.
