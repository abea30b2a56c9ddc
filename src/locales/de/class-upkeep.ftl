hangman-stays-private = Ein Spiel mit deinem eigenen Stapel bleibt privat. Starte eines ohne ihn, um im Kanal zu spielen.
deck-homework-over = Diese Hausaufgabe ist vorbei, daher wurde der Stapel nicht verborgen. Mit /deck show kannst du ihn trotzdem verbergen.
card-not-kept = Der Stapel wurde inzwischen ersetzt, daher lässt sich die Karte nicht zurückholen. Füge sie mit /deck edit neu hinzu.
class-command-delete = Eine Klasse samt Liste löschen; Hausaufgaben und Bewertungen bleiben (für Lehrkräfte)
class-delete-question =
    Die Klasse in { $channel } löschen? Ihre Liste der Mitglieder und Lehrkräfte ist dann endgültig weg, und alle dort können die offenen Hausaufgaben machen.

    Hausaufgaben und Bewertungen bleiben. Wer die Hausaufgabe gestellt hat und die Serververwaltung finden sie in `/challenge results`.

    Um nur Name oder Rolle zu ändern, sende dort noch einmal `/class create`.
class-delete-yes = Klasse löschen
class-deleted = „{ $name }“ ist gelöscht, Hausaufgaben und Bewertungen bleiben. /class create in ihrem Kanal macht daraus eine neue Klasse.
homework-extended = ⏳ Du hast mehr Zeit bekommen. Deine eigene Frist: { $deadline }.
report-own-deadlines = Eigene Fristen
deck-other-separator = Die Zeile „#separator“ der Datei nennt ein Trennzeichen, aber Zeile { DIGITS($line) } und die anderen Karten nutzen ein anderes. Korrigiere oder lösche „#separator“ und füge die Datei neu hinzu.
deck-columns-moved = Die Zeilen „#columns“ und „#tags column“ passen nicht mehr zu den Karten: Eine Spalte wurde verschoben oder entfernt. Lösche diese Zeilen oder exportiere neu aus Anki.
