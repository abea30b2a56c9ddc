match-form-title = Trouver des marqueurs dans une protéine
match-form-proteins = Protéine
match-form-proteins-description = Ses lettres, ou du FASTA avec une ou plusieurs protéines.
match-form-markers = Marqueurs
match-form-markers-description = Un par ligne. Laisse vide s’ils suivent la protéine ci-dessus.

match-reply-title = Correspondances
match-reply-coverage-title = Couverture
match-reply-input = **{ $proteins }, { $markers }**
match-reply-proteins =
    { $dna ->
        [true]
            { $count ->
                [one] { $count } séquence de bases
               *[other] { $count } séquences de bases
            }
       *[false]
            { $count ->
                [one] { $count } protéine
               *[other] { $count } protéines
            }
    }
match-reply-residues-in = { $residues } dans { $protein }
match-reply-found = Trouvés : { $found } sur { $markers }
match-reply-exact = Exacts : { $exact }. Avec des erreurs : { $inexact }.
match-reply-missed = **Non trouvés :** { AND($names) }
match-reply-retry = - Avec { $options } : { $hit }
match-reply-place-in = { $place } dans { $protein }
match-reply-reversed = brin complémentaire
match-reply-expected = attendu par hasard : { DIGITS($expected) }
match-reply-gaps = Les insertions et les délétions comptent comme des erreurs.
match-reply-il = I et L comptent comme la même lettre.
match-reply-dna = La recherche a porté sur les deux brins. Les positions sont celles du brin fourni.
match-reply-places =
    { $count ->
        [one] { $count } site avec au plus { $errors }
       *[other] { $count } sites avec au plus { $errors }
    }
match-reply-hit = Correspondances dans { $proteins }, avec au plus { $errors }
match-reply-more-letters =
    { $count ->
        [one] … et 1 autre lettre
       *[other] … et { $count } autres lettres
    }
match-reply-more-markers =
    { $count ->
        [one] … et 1 autre marqueur
       *[other] … et { $count } autres marqueurs
    }
match-reply-closest = Marqueur le plus proche
match-reply-closeness = { $closeness }.
match-reply-families = Protéines par marqueur le plus proche
match-reply-family = - **{ $marker }** : { AND($proteins) }
match-reply-no-family =
    { $count ->
        [one] Aucun marqueur ne suggère de famille pour { $count } protéine.
       *[other] Aucun marqueur ne suggère de famille pour { $count } protéines.
    }
match-reply-counts = Sites de chaque marqueur
match-reply-count = - **{ $marker }** : { $count }
match-reply-chance = Hasard
match-reply-key = ^ signale une erreur. Les positions se comptent à partir de 0, les résidus à partir de 1.
match-reply-key-places = Les emplacements se comptent à partir de 1.
match-reply-key-error = ^ signale une erreur.
match-reply-key-missed = Un marqueur est non trouvé s’il ne correspond pas mieux que par hasard.
match-reply-key-gaps = Un - remplace une lettre que seule l’autre ligne contient.
match-reply-key-pattern = Dans un motif, x est un résidu quelconque, une minuscule est un choix qui convient, et ? un choix qui ne convient pas.
match-reply-key-best = La meilleure correspondance peut avoir des ex æquo : max-errors liste tous les sites.
match-reply-key-unique = Un marqueur unique ne se trouve dans aucune autre protéine. La protéine qui a le plus de résidus couverts vient en premier.
match-reply-plot = Une ligne par protéine, avec une barre là où le marqueur correspond.
match-reply-coverage-plot = Les protéines les plus couvertes, avec en couleur les segments couverts par les marqueurs.
