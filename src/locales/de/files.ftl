file-subject = Die Datei
file-empty = { $subject } ist leer.
file-too-large = { $subject } überschreitet entpackt das Limit von { SIZE($limit) }. Teile den Inhalt auf kleinere Dateien auf.
file-damaged-gzip = { $subject } ist eine beschädigte oder unvollständige gzip-Datei. Lade sie neu herunter oder packe sie neu.
file-colour-codes = { $subject } enthält Farbcodes eines Terminals. Speichere den Inhalt noch einmal ohne Farben.
file-binary = { $subject } ist binär oder UTF-16 ohne Byte-Order-Mark und enthält das Steuerzeichen { $character }. Speichere den Inhalt als „CSV UTF-8“ oder als UTF-8-Text und verwende das.
file-not-utf8 = { $subject } ist nicht in UTF-8: Zeile { $line } enthält ein Zeichen, das ich nicht lesen kann. Speichere den Inhalt als „CSV UTF-8“ oder als UTF-8-Text, oder hänge die Arbeitsmappe (.xlsx) selbst an.
file-wrong-format =
    { $format ->
        [pdf] { $subject } ist ein PDF. Kopiere den Text in eine reine Textdatei und nimm diese.
        [workbook] { $subject } ist eine Arbeitsmappe. Speichere das Blatt als CSV (Datei, Speichern unter, CSV UTF-8) oder als .xlsx und nimm diese Datei.
        [document] { $subject } ist ein Dokument. Speichere es als reinen Text (.txt) und nimm diese Datei.
        [office] { $subject } ist eine Arbeitsmappe oder ein Dokument aus Office. Speichere den Inhalt als CSV oder reinen Text und nimm diese Datei.
        [image] { $subject } ist ein Bild. Tippe oder kopiere, was es zeigt, in eine reine Textdatei und nimm diese.
        [archive] { $subject } ist ein Archiv. Entpacke es und nimm die Datei darin; nur gzip (.gz) wird direkt gelesen.
        [markup] { $subject } ist eine Webseite oder XML. Kopiere den Text in eine reine Textdatei und nimm diese.
        [json] { $subject } ist JSON. Speichere den Inhalt als CSV oder einfache Zeilen und nimm diese Datei.
       *[utf32] { $subject } ist Text in UTF-32. Speichere ihn als UTF-8 und nimm diese Datei.
    }
file-more = { $count } weitere

results-too-large = Die Ergebnisse überschreiten das Limit von { SIZE($limit) }. Frag weniger auf einmal ab oder nutze Labmate im Terminal, dort gibt es kein Limit.
results-note-quoted = **Anmerkung:** { $note }
results-more-notes =
    { $count ->
        [one] Es gibt noch eine Anmerkung. Mit format:xlsx stehen alle in der Arbeitsmappe.
       *[other] Es gibt noch { $count } Anmerkungen. Mit format:xlsx stehen alle in der Arbeitsmappe.
    }
results-heading = Alle Ergebnisse
results-showing =
    Angezeigt: { $shown } von { $rows ->
        [one] { $rows } Ergebnis
       *[other] { $rows } Ergebnissen
    }.
results-in-terminal = Die Datei mit allen ist selbst mit gzip zu groß für Discord. Starte im Terminal { $command }
results-in-file = In { $name } stehen alle, ungekürzt.
results-private-option = Die Antwort nur dir zeigen
results-format-option = Die Ergebnisdatei. Ohne Angabe eine Arbeitsmappe, wenn du eine anhängst, sonst CSV

workbook-sheet = Das Blatt „{ $name }“ wurde gelesen.
workbook-sheet-of-many = Das Blatt „{ $name }“ wurde gelesen, nicht aber { OR($others) }. Soll ein anderes gelesen werden, schieb es nach vorn.
workbook-damaged = { $subject } ist eine beschädigte oder unvollständige Arbeitsmappe. Speichere sie neu, als .xlsx oder CSV.
workbook-too-many-cells = { $subject } hat Blätter, die das Limit von { $limit } Zellen überschreiten. Leere alle Zellen weit außerhalb der Tabelle oder speichere sie als CSV.
workbook-became-csv = Es sind zu viele Ergebnisse für eine Arbeitsmappe, daher kommen sie als CSV.

form-box-description = { $description } Bis zu { $limit } Zeichen.
form-cut = In ein Feld passen { $limit } Zeichen, und deines ist voll. Dein Text wurde daher nach „{ $end }“ abgeschnitten. Häng ihn als Datei an oder füge weniger auf einmal ein.
form-nearly-full = In ein Feld passen { $limit } Zeichen, und deines ist fast voll. Falls dein Text nach „{ $end }“ weitergeht, wurde der Rest abgeschnitten: Häng ihn als Datei an.
form-again = Ändern und neu senden
