discord-unknown-command = Das ist keiner meiner Befehle. /help listet sie auf.
discord-unknown-button = Diesen Button kenne ich nicht. Führe seinen Befehl noch einmal aus.
discord-apology = Tut mir leid, bei mir ist etwas schiefgegangen. Bitte versuch es gleich noch einmal. Referenz: { $reference }
bot-restarting = Ich starte gerade neu und konnte das nicht abschließen. Bitte schick es in einer Minute noch einmal.
discord-form-too-late = Das hat zu lange gedauert, um ein Formular zu öffnen. Bitte versuch es noch einmal.
discord-answered-elsewhere =
    { $audience ->
        [private] Privat beantwortet.
       *[public] Im Kanal beantwortet.
    }

download-too-large = „{ $name }“ überschreitet das Limit von { SIZE($limit) } pro Datei.
download-foreign = „{ $name }“ ließ sich nicht herunterladen: Die Adresse gehört nicht zu Discord. Häng die Datei noch einmal an.
download-stalled = „{ $name }“ ließ sich nicht herunterladen: { NUMBER($seconds) } Sekunden lang kam nichts an. Häng die Datei noch einmal an.
download-too-slow = „{ $name }“ ließ sich nicht herunterladen: Es dauerte über { NUMBER($seconds) } Sekunden. Häng die Datei noch einmal an.
download-refused = „{ $name }“ ließ sich nicht herunterladen: Discord antwortete mit Status { DIGITS($status) }. Häng die Datei noch einmal an.
download-broken = „{ $name }“ ließ sich nicht herunterladen: Die Verbindung zu Discord brach ab. Häng die Datei noch einmal an.
upload-too-large = { $name } überschreitet selbst mit gzip das Limit von { SIZE($limit) }, das Discord hier setzt. Frag die Person, die diesen Bot betreibt, nach der Datei.

message-empty = Diese Nachricht hat weder Text noch eine Datei zum Lesen.
message-many-sheets = Diese Nachricht hat { NUMBER($count) } Dateien, und ich weiß nicht, welche ich lösen soll. Gib eine davon an /quadratic.
message-many-sequence-files = Diese Nachricht hat { NUMBER($count) } Dateien. Match nimmt eine oder zwei: erst die Proteine, dann die Marker.
message-file-only = Ich habe „{ $name }“ gelesen, nicht den Text der Nachricht.
message-two-files = Ich habe „{ $proteins }“ als Proteine und „{ $markers }“ als Marker gelesen.
message-code-markers = Ich habe „{ $name }“ als Proteine gelesen und den als Code formatierten Text der Nachricht als Marker.

help-command = Was jeder Befehl macht, mit Beispiel
help-help = Zeigt diese Seite.
help-title = Labmate
help-introduction = Spiele und Werkzeuge für den Unterricht, zum Lernen und zum Spaß. Tipp einen Befehl ein oder wähle unten ein Thema, um Beispiele zu sehen.
help-menu = Wähle ein Thema
help-topic-start = Alle Befehle
help-topic-play = Spielen
help-topic-solve = Lösen und suchen
help-topic-teach = Unterrichten
help-topic-data = Deine Daten
help-messages-title = Bei einer Nachricht
help-messages = Klick mit rechts auf eine Nachricht mit Gleichungen, Sequenzen oder einer Datei oder halte sie gedrückt. Wähle dann **Apps** und **Solve** oder **Match**. Die Antwort siehst nur du.
help-embeds-off = Wenn meine Antworten leer aussehen, schalte in Discords Benutzereinstellungen unter „Chat“ das Anzeigen von Einbettungen ein.
help-privacy-policy = Datenschutzerklärung: <{ $url }>
