deck-entry = « { $text } » à la ligne { DIGITS($line) }

deck-unplayable = { $subject } ne contient aucun mot jouable : un terme doit avoir de 1 à { $most } lettres.
deck-language-unknown = Je ne connais pas la langue « { $text } ». Donne son nom en anglais ou son code, comme Spanish ou es.
deck-language-none = langue non définie

deck-header = La ligne { DIGITS($line) } a été lue comme un en-tête.
deck-title = « { $text } » a été lu comme un titre.
deck-columns = Les termes viennent de la colonne { $term }, et les définitions de la colonne { $clue }.
deck-other-columns =
    { $count ->
        [one] Une ligne a d’autres cellules, qui ont été ignorées.
       *[other] { $count } lignes ont d’autres cellules, qui ont été ignorées.
    }
deck-all-terms = Chaque élément a été lu comme un terme. Pour des définitions, mets un en-tête comme « Term, Clue » au-dessus de deux colonnes.
deck-split-at-spaces = Chaque mot a été lu comme un terme. Pour garder une expression entière, mets-la entre guillemets, seule sur sa ligne.
deck-one-phrase = La seule ligne a été lue comme un seul terme. S’il y en a plusieurs, sépare-les par des virgules.
deck-split-at-semicolons = Les points-virgules ont été lus comme des fins de carte.
deck-labels =
    { $count ->
        [one] L’étiquette « { $example } » a été retirée.
       *[other] { $count } étiquettes comme « { $example } » ont été retirées.
    }
deck-markup =
    { $count ->
        [one] La mise en forme, les sons ou les images d’une carte ont été retirés.
       *[other] La mise en forme, les sons et les images de { $count } cartes ont été retirés.
    }
deck-no-clue =
    { $count ->
        [one] { AND($which) } n’a pas de définition.
       *[other] { $count } termes n’ont pas de définition ({ AND($which) }).
    }
deck-clues-cut =
    { $count ->
        [one] La définition de { AND($which) } a été coupée à { $most } caractères.
       *[other] { $count } définitions ont été coupées à { $most } caractères ({ AND($which) }).
    }
deck-letters-revealed = Il manque { AND($letters) } au clavier ({ $language }) : ce qui manque sera dévoilé dès le début.

deck-comments =
    { $count ->
        [one] 1 commentaire ignoré ({ AND($which) }).
       *[other] { $count } commentaires ignorés ({ AND($which) }).
    }
deck-skipped-letterless =
    { $count ->
        [one] 1 entrée ignorée
       *[other] { $count } entrées ignorées
    } ({ AND($which) }) : un terme doit avoir une lettre à deviner.
deck-skipped-long =
    { $count ->
        [one] 1 entrée ignorée
       *[other] { $count } entrées ignorées
    } ({ AND($which) }) : un terme a { $most } lettres au plus.
deck-skipped-underscore =
    { $count ->
        [one] 1 entrée ignorée
       *[other] { $count } entrées ignorées
    } ({ AND($which) }) : un tiret bas ressemblerait à une lettre cachée.
deck-skipped-repeated =
    { $count ->
        [one] 1 entrée ignorée
       *[other] { $count } entrées ignorées
    } ({ AND($which) }) : la même carte figure plus haut.
deck-error-values =
    { $count ->
        [one] 1 entrée ignorée
       *[other] { $count } entrées ignorées
    } ({ AND($which) }) : une valeur d’erreur de tableur remplace le terme ou la définition.
deck-term-or-clue =
    { $count ->
        [one] 1 ligne ignorée
       *[other] { $count } lignes ignorées
    } ({ AND($which) }) : ce peut être un terme ou la suite de la définition du dessus. Donne à chaque terme sa définition, sur une seule ligne.
deck-one-or-several =
    { $count ->
        [one] 1 ligne ignorée
       *[other] { $count } lignes ignorées
    } ({ AND($which) }) : ce peut être un terme ou plusieurs. Mets un terme unique entre guillemets, et plusieurs termes sur des lignes séparées.
deck-no-term = Lignes ignorées, car vides dans la colonne des termes : { $count } ({ AND($which) }).
deck-outside-table = Lignes ignorées, car hors du tableau : { $count } ({ AND($which) }).
