sequences-file = der Datei
sequences-markers-file-subject = Die Markerdatei
sequences-markers-file = der Markerdatei
sequences-protein-box-subject = Die Protein-Eingabe
sequences-protein-box = der Protein-Eingabe
sequences-marker-list-subject = Die Markerliste
sequences-marker-list = der Markerliste

sequences-no-protein = In { $source } steht kein Protein, nur Kommentare.
sequences-no-markers = Es gibt keine Marker. Gib einen pro Zeile an oder nutze FASTA.
sequences-protein-alone =
    { $fasta ->
        [true] Es gibt ein Protein, aber keine Marker. Schreib sie darunter, jeden mit eigener Kopfzeile, oder gib sie getrennt an.
       *[false] Es gibt ein Protein, aber keine Marker. Schreib sie darunter, einen pro Zeile, oder gib sie getrennt an.
    }
sequences-only-proteins = In { $source } stehen nur Proteine. Gib die Marker also getrennt an: eingetippt als Option marker oder in einer Datei als Option markers.
sequences-patterns-as-proteins = In { $source } stehen PROSITE-Muster, aber kein Protein. Gib sie als Option markers an und die Proteine als file.
sequences-workbook-as-proteins = { $subject } ist eine Arbeitsmappe ohne Spalte mit ganzen Proteinen. Enthält sie Marker, gib sie als Option markers an.
sequences-entry-cut = Der Eintrag in Zeile { $line } in { $source } ist unvollständig: Er hat { NUMBER($found) } von { NUMBER($stated) } Buchstaben. Lade oder kopiere ihn noch einmal, bis zum abschließenden //.
sequences-pattern-cut = Das Muster in Zeile { $line } in { $source } ist unvollständig: Der Punkt am Ende fehlt. Lade oder kopiere es noch einmal.
sequences-only-profiles = In { $source } stehen nur Profile, nach denen Labmate nicht suchen kann. Nimm Einträge, die mit PATTERN gekennzeichnet sind.
sequences-no-column = Keine Spalte in { $source } enthält Marker. Schreib sie in eine Spalte mit der Überschrift "sequence".
sequences-which-column = In { $source } könnte jede der Spalten { AND($columns) } die Marker enthalten. Gib der richtigen die Überschrift "sequence" und den anderen eine wie "name" oder "note".
sequences-cell-is-date = Zeile { $line } in { $source } enthält statt eines Markers das Datum { $text }. Formatiere die Zelle als Text und gib den Marker neu ein.
sequences-cell-without-value = Zeile { $line } in { $source } enthält „{ $text }“ statt eines Markers.
sequences-two-readings = Zeile { $line } in { $source } enthält „{ $text }“. Das lässt sich als { OR($readings) } lesen. Schreib, was du meinst.
sequences-unknown-residue = Zeile { $line } in { $source } enthält „{ $word }“ in „{ $text }“. Das lässt sich weder als Rest noch als Endgruppe lesen. Schreib einen Buchstaben pro Rest, und X für einen Rest, der keinen hat.
sequences-unknown-base = Zeile { $line } in { $source } enthält „{ $word }“ in „{ $text }“, was sich weder als Basen noch als Markierung an einem Ende lesen lässt. Schreib für jede Base einen Buchstaben, N für eine ohne eigenen, und lass den Rest weg.
sequences-motif-not-fixed = Zeile { $line } in { $source } enthält „{ $text }“, ein Motiv ohne feste Form. Gib jeder Wiederholung Grenzen, etwa .{ "{0,20}" }, und jeder Alternative eine eigene Zeile.
sequences-line-missing = Zeile { $line } in { $source } trägt die Nummer { $number } statt { DIGITS($expected) }. Kopiere alle nummerierten Zeilen, ab 1.
sequences-three-letter-codes = Zeile { $line } in { $source } enthält Dreibuchstabencodes. Schreib einen Buchstaben pro Rest, etwa AG für Ala-Gly.
sequences-bad-pattern = Zeile { $line } in { $source } enthält „{ $text }“, und das ist weder eine Buchstabenfolge noch ein Muster. Ein Muster sieht aus wie C-x(2,4)-[DE]-{ "{P}" }-H und umfasst mindestens einen Rest.
sequences-stray-character = Zeile { $line } in { $source } enthält { $character } in „{ $text }“. { $advice }

sequences-character = „{ $character }“
sequences-character-number = das Zeichen { $number }
sequences-character-space = ein Leerzeichen
sequences-character-tab = einen Tabulator
sequences-character-quote = ein Anführungszeichen

sequences-advice-error-value = Falls eine Tabellenkalkulation das statt eines Werts eingetragen hat, korrigiere oder entferne die Zeile.
sequences-advice-table = Gib eine Tabelle mit Markern als Option markers an. Eine Tabelle mit Proteinen braucht eine Spalte mit ganzen Sequenzen.
sequences-advice-save-as-fasta = Falls das ein Alignment oder FASTQ ist, speichere es als FASTA.
sequences-advice-name = Gib einen Marker pro Zeile an, einen Namen vor einem Doppelpunkt, etwa Spiff: TECQ.
sequences-advice-header-line = Eine FASTA-Kopfzeile muss in einer eigenen Zeile beginnen.
sequences-advice-add-header = Setz eine Zeile wie >name darüber, dann werden Leerzeichen ignoriert.
sequences-advice-spaces = Sind das mehrere Sequenzen, gib jeder eine eigene Zeile. Ist es eine, entferne die Leerzeichen.
sequences-advice-end-groups = Schreib nur die Reste des Peptids, ohne seine Endgruppen.
sequences-advice-repeats = In einem Muster stehen Wiederholungen in Klammern, etwa C-x(2)-C.
sequences-advice-letters = Eine Zeile enthält eine Sequenz, nur aus Buchstaben; setz # vor einen Titel oder Kommentar.

sequences-name-too-long = Zeile { $line } in { $source } enthält einen Namen über dem Limit von { NUMBER($limit) } Zeichen.
sequences-marker-too-long = Zeile { $line } in { $source } enthält einen Marker mit { NUMBER($letters) } Buchstaben; das Limit ist { NUMBER($limit) }.
sequences-marker-far-too-long = Zeile { $line } in { $source } enthält einen Marker mit zu vielen Buchstaben; das Limit ist { NUMBER($limit) }.
sequences-too-many-proteins = Die Zahl der Proteine überschreitet das Limit von { NUMBER($limit) }. Schick weniger auf einmal.
sequences-too-many-markers = Die Zahl der Marker überschreitet das Limit von { NUMBER($limit) }. Schick weniger auf einmal.
sequences-too-much-work =
    Diese Suche ist zu groß. Das Limit für Reste × Buchstaben aller Marker ist { NUMBER($limit) }. Bei mindestens { $residues ->
        [one] 1 Rest
       *[other] { $residues } Resten
    } wird es mit Marker { $marker } überschritten. Schick weniger auf einmal.
sequences-proteome-over-limit = { $limit } { $advice }

sequences-gaps-dropped = Alignment-Lücken (- und .) wurden entfernt und zählen bei den Positionen nicht mit.
sequences-read-as =
    { $count ->
        [one] 1 Eintrag in { $source } wurde als { $format } gelesen.
       *[other] { $count } Einträge in { $source } wurden als { $format } gelesen.
    }
sequences-comments =
    { $count ->
        [one] Zeile { $line } in { $source } ist ein Kommentar und wurde übersprungen.
       *[other] { $count } Zeilen in { $source } sind Kommentare und wurden übersprungen. Die erste ist Zeile { $line }.
    }
sequences-opening-skipped = Was vor dem ersten Eintrag steht (Zeile { $line } in { $source }), wurde übersprungen.
sequences-entry-length =
    { $count ->
        [one] Der Eintrag in Zeile { $line } in { $source } gibt { NUMBER($stated) } Buchstaben an, hat aber { NUMBER($found) }.
       *[other] { $count } Einträge sind nicht so lang wie angegeben. Der erste (Zeile { $line } in { $source }) gibt { NUMBER($stated) } Buchstaben an, hat aber { NUMBER($found) }.
    }
sequences-entry-without-sequence =
    { $count ->
        [one] Der Eintrag in Zeile { $line } in { $source } hat keine Sequenz. Lade ihn vollständig oder als FASTA herunter.
       *[other] { $count } Einträge haben keine Sequenz. Der erste steht in Zeile { $line } in { $source }. Lade sie vollständig oder als FASTA herunter.
    }
sequences-row-short =
    { $count ->
        [one] Zeile { $line } in { $source } ist kürzer als die übrigen ihres Alignments. Die Datei ist vielleicht unvollständig.
       *[other] { $count } Zeilen sind kürzer als die übrigen ihres Alignments. Die Datei ist vielleicht unvollständig. Die erste ist Zeile { $line } in { $source }.
    }
sequences-pir-without-title =
    { $count ->
        [one] Zeile { $line } in { $source }, „{ $text }“, steht dort, wo PIR einen Titel hat, wurde aber als Reste gelesen.
       *[other] { $count } Einträge haben Reste, wo PIR einen Titel hat, und diese wurden als Reste gelesen. Der erste steht in Zeile { $line } in { $source }: „{ $text }“.
    }
sequences-pir-punctuation =
    { $count ->
        [one] Die Zeichen ( ) , = und / wurden aus dem Eintrag in Zeile { $line } in { $source } entfernt.
       *[other] Die Zeichen ( ) , = und / wurden aus { $count } Einträgen entfernt. Der erste steht in Zeile { $line } in { $source }.
    }
sequences-profiles-skipped =
    { $count ->
        [one] 1 Profil in { $source } wurde übersprungen: Suchen lässt sich nur nach Mustern.
       *[other] { $count } Profile in { $source } wurden übersprungen: Suchen lässt sich nur nach Mustern.
    }
sequences-not-prosite =
    { $count ->
        [one] Zeile { $line } in { $source } gehört zu keinem PROSITE-Eintrag und wurde übersprungen.
       *[other] { $count } Zeilen in { $source } gehören zu keinem PROSITE-Eintrag und wurden übersprungen. Die erste ist Zeile { $line }.
    }
sequences-lines-joined = { NUMBER($count) } Zeilen ohne Kopfzeile wurden zu einem Protein verbunden, ab Zeile { $line } in { $source }.
sequences-under-ruler = Die Zeilen { $line } bis { $last } in { $source } wurden ohne ihr Lineal als eine Sequenz der Länge { $length } gelesen.
sequences-some-lines-joined = { NUMBER($count) } Zeilen ohne Kopfzeile sehen umbrochen aus und wurden mit ihren Nachbarzeilen verbunden. Die erste ist Zeile { $line } in { $source }.
sequences-lines-apart =
    { $count ->
        [one] Zeile { $line } in { $source } sieht nicht umbrochen aus und wurde als eigenes Protein gelesen. Um Zeilen zu verbinden, setz eine Zeile wie >name darüber.
       *[other] { $count } Zeilen in { $source } sehen nicht umbrochen aus und wurden jeweils als eigenes Protein gelesen. Um sie zu verbinden, setz eine Zeile wie >name darüber.
    }
sequences-first-line-empty = Zeile 1 ist leer, und Zeile 1 ist das Protein. Entferne sie, falls sie nur als Abstand dient.
sequences-maybe-proteome = Das sieht aus wie mehrere Proteine ohne Marker: Das erste wurde als Protein gelesen, die übrigen als Marker. Um alle zu durchsuchen, gib die Marker getrennt an.
sequences-maybe-wrapped = Das sieht aus wie ein Protein über mehrere Zeilen, aber nur die erste wurde als Protein gelesen, die übrigen als Marker. Schreib es in eine Zeile oder gib die Marker getrennt an.
sequences-maybe-title = Zeile { $line } in { $source }, „{ $text }“, wurde als Protein gelesen. Falls das ein Titel ist, setz # davor.
sequences-maybe-heading = Zeile { $line } in { $source }, „{ $text }“, wurde als Marker gelesen. Falls das eine Überschrift oder Bemerkung ist, setz # davor.
sequences-maybe-three-letter-codes = Zeile { $line } in { $source }, „{ $text }“, wurde als ein Rest pro Buchstabe gelesen. Falls das Dreibuchstabencodes sind, schreib sie wie Ala-Gly.
sequences-maybe-dna = Das sieht aus wie DNA oder RNA. Verglichen wurde Buchstabe für Buchstabe, ohne Translation und auf einem Strang. Für beide Stränge und IUPAC-Codes nutze die Option dna.
sequences-maybe-protein = Das sieht aus wie ein Protein, wurde aber als DNA durchsucht. Falls es ein Protein ist, lass die Option dna weg.
sequences-marker-maybe-dna = Sequenz { DIGITS($marker) } sieht aus wie DNA oder RNA. Sie wurde Buchstabe für Buchstabe verglichen, ohne Translation und auf einem Strang.
sequences-protein-empty = Das Protein ist leer.
sequences-proteins-empty =
    { $count ->
        [one] 1 Protein hat keine Reste.
       *[other] { $count } Proteine haben keine Reste.
    }
sequences-name-repeated = Mehr als ein Protein heißt { $name }.
sequences-marker-empty = Sequenz { DIGITS($marker) } ist leer und hat daher 0 Fehler an Position 0.
sequences-x-is-plain = In Sequenz { DIGITS($marker) } ist X ein einfacher Buchstabe. Für einen beliebigen Rest schreib sie als das Muster { $pattern }

sequences-modifications-removed =
    { $count ->
        [one] Bei 1 Marker wurden Modifikationen entfernt: „{ $text }“ (Zeile { $line } in { $source }) wurde gelesen als { $reading }
       *[other] Bei { $count } Markern wurden Modifikationen entfernt. Der erste, „{ $text }“ (Zeile { $line } in { $source }), wurde gelesen als { $reading }
    }
sequences-flanks-removed =
    { $count ->
        [one] Bei 1 Marker wurden flankierende Reste entfernt: „{ $text }“ (Zeile { $line } in { $source }) wurde gelesen als { $reading }
       *[other] Bei { $count } Markern wurden flankierende Reste entfernt. Der erste, „{ $text }“ (Zeile { $line } in { $source }), wurde gelesen als { $reading }
    }
sequences-charges-removed =
    { $count ->
        [one] Bei 1 Marker wurde eine Ladung entfernt: „{ $text }“ (Zeile { $line } in { $source }) wurde gelesen als { $reading }
       *[other] Bei { $count } Markern wurden Ladungen entfernt. Der erste, „{ $text }“ (Zeile { $line } in { $source }), wurde gelesen als { $reading }
    }
sequences-end-groups-removed =
    { $count ->
        [one] Bei 1 Marker wurden Endgruppen entfernt: „{ $text }“ (Zeile { $line } in { $source }) wurde gelesen als { $reading }
       *[other] Bei { $count } Markern wurden Endgruppen entfernt. Der erste, „{ $text }“ (Zeile { $line } in { $source }), wurde gelesen als { $reading }
    }
sequences-three-letter-read =
    { $count ->
        [one] 1 Marker steht im Dreibuchstabencode: „{ $text }“ (Zeile { $line } in { $source }) wurde gelesen als { $reading }
       *[other] { $count } Marker stehen im Dreibuchstabencode. Der erste, „{ $text }“ (Zeile { $line } in { $source }), wurde gelesen als { $reading }
    }
sequences-motifs-read =
    { $count ->
        [one] 1 Motiv wurde in ein Muster umgewandelt: „{ $text }“ (Zeile { $line } in { $source }) wurde gelesen als { $reading }
       *[other] { $count } Motive wurden in Muster umgewandelt. Das erste, „{ $text }“ (Zeile { $line } in { $source }), wurde gelesen als { $reading }
    }
sequences-oligo-marks-removed =
    { $count ->
        [one] Bei 1 Marker wurden Leerzeichen, Enden oder Markierungen entfernt: „{ $text }“ (Zeile { $line } in { $source }) wurde gelesen als { $reading }
       *[other] Bei { $count } Markern wurden Leerzeichen, Enden oder Markierungen entfernt. Der erste, „{ $text }“ (Zeile { $line } in { $source }), wurde gelesen als { $reading }
    }
sequences-oligos-reversed =
    { $count ->
        [one] 1 Marker läuft von 3′ nach 5′ und wurde umgedreht: „{ $text }“ (Zeile { $line } in { $source }) wurde gelesen als { $reading }
       *[other] { $count } Marker laufen von 3′ nach 5′ und wurden umgedreht. Der erste, „{ $text }“ (Zeile { $line } in { $source }), wurde gelesen als { $reading }
    }
sequences-read-like-the-rest =
    { $count ->
        [one] 1 Marker ist zweideutig, und die übrige Liste gab den Ausschlag: „{ $text }“ (Zeile { $line } in { $source }) wurde gelesen als { $reading }
       *[other] { $count } Marker sind zweideutig, und die übrige Liste gab den Ausschlag. Der erste, „{ $text }“ (Zeile { $line } in { $source }), wurde gelesen als { $reading }
    }
sequences-usual-reading =
    { $count ->
        [one] Zeile { $line } in { $source }, „{ $text }“, ist zweideutig und wurde als { $reading } gelesen. Für die andere Lesart schreib { OR($others) }
       *[other] { $count } Marker sind zweideutig. Der erste, „{ $text }“ (Zeile { $line } in { $source }), wurde als { $reading } gelesen. Für die andere Lesart schreib { OR($others) }
    }
sequences-labels =
    { $count ->
        [one] Die Beschriftung „{ $text }“ wurde aus Zeile { $line } in { $source } entfernt.
       *[other] Aus { $count } Zeilen in { $source } wurden Beschriftungen entfernt. Die erste ist „{ $text }“ in Zeile { $line }.
    }
sequences-pattern-joined =
    { $count ->
        [one] Zeile { $line } in { $source } setzt das Muster darüber fort und wurde daran angehängt.
       *[other] { $count } Zeilen in { $source } setzen das Muster darüber fort und wurden daran angehängt. Die erste ist Zeile { $line }.
    }

sequences-column = Die Marker stammen aus Spalte { $sequence } in { $source }.
sequences-columns = Die Marker stammen aus Spalte { $sequence } in { $source }, ihre Namen aus Spalte { $name }.
sequences-protein-column = Die Proteine stammen aus Spalte { $sequence } in { $source }.
sequences-rows-above-header =
    { $count ->
        [one] Zeile { $line } in { $source } steht über der Kopfzeile und wurde übersprungen.
       *[other] { $count } Zeilen in { $source } stehen über der Kopfzeile und wurden übersprungen. Die erste ist Zeile { $line }.
    }
sequences-rows-without-marker =
    { $count ->
        [one] Zeile { $line } in { $source } hat keinen Marker und wurde übersprungen.
       *[other] { $count } Zeilen in { $source } haben keinen Marker und wurden übersprungen. Die erste ist Zeile { $line }.
    }
sequences-header-repeated =
    { $count ->
        [one] Zeile { $line } in { $source } wiederholt die Kopfzeile und wurde übersprungen.
       *[other] { $count } Zeilen in { $source } wiederholen die Kopfzeile und wurden übersprungen. Die erste ist Zeile { $line }.
    }
sequences-rows-left-out =
    { $count ->
        [one] 1 Zeile in { $source } ließ sich nicht lesen und wurde weggelassen.
       *[other] { $count } Zeilen in { $source } ließen sich nicht lesen und wurden weggelassen.
    }
