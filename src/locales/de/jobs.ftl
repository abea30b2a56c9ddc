job-queue-full = Gerade wartet zu viel Arbeit. Versuch es in einer Minute noch einmal.
job-one-at-a-time = Dein letzter Auftrag läuft noch, und es geht nur einer auf einmal. Warte auf die Antwort.
job-waiting =
    { $ahead ->
        [one] Vor dir ist noch { $ahead } Auftrag dran.
       *[other] Vor dir sind noch { $ahead } Aufträge dran.
    }
job-out-of-time = Dieser Auftrag hat das Limit von { NUMBER($seconds) } Sekunden erreicht und wurde gestoppt. Versuch es mit weniger auf einmal.
job-out-of-memory = Dieser Auftrag hat das Speicherlimit von { SIZE($bytes) } erreicht und wurde gestoppt. Versuch es mit weniger auf einmal.
job-too-many = Deine früheren Anfragen werden noch bearbeitet. Warte auf die Antworten und versuch es dann noch einmal.
