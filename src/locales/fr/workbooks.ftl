workbook-hidden-rows =
    { $count ->
        [1] La ligne { AND($names) } est masquée dans la feuille, et a été lue aussi. Pour l’écarter, supprime-la.
       *[other] Les lignes { AND($names) } sont masquées dans la feuille, et ont été lues aussi. Pour les écarter, supprime-les.
    }
workbook-hidden-columns =
    { $count ->
        [1] La colonne { AND($names) } est masquée dans la feuille, et a été traitée comme les autres. Pour l’écarter, supprime-la.
       *[other] Les colonnes { AND($names) } sont masquées dans la feuille, et ont été traitées comme les autres. Pour les écarter, supprime-les.
    }
