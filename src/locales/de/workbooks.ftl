workbook-hidden-rows =
    { $count ->
        [1] Zeile { AND($names) } ist im Blatt ausgeblendet und wurde mitgelesen. Lösch sie, um sie wegzulassen.
       *[other] Die Zeilen { AND($names) } sind im Blatt ausgeblendet und wurden mitgelesen. Lösch sie, um sie wegzulassen.
    }
workbook-hidden-columns =
    { $count ->
        [1] Spalte { AND($names) } ist im Blatt ausgeblendet und wurde wie jede andere behandelt. Lösch sie, um sie wegzulassen.
       *[other] Die Spalten { AND($names) } sind im Blatt ausgeblendet und wurden wie alle anderen behandelt. Lösch sie, um sie wegzulassen.
    }
