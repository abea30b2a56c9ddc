match-title = Séquence { DIGITS($number) }
match-title-named = Séquence { DIGITS($number) } ({ $name })
match-errors =
    { $errors ->
        [one] { DIGITS($errors) } erreur
       *[other] { DIGITS($errors) } erreurs
    }
match-found = { $marker } : { $errors } en position { DIGITS($position) }.
match-found-in = { $marker } : { $errors } en position { DIGITS($position) } dans { $protein }.
match-found-reversed = { $marker } : { $errors } en position { DIGITS($position) }, sur le brin complémentaire.
match-found-reversed-in = { $marker } : { $errors } en position { DIGITS($position) } dans { $protein }, sur le brin complémentaire.
match-none = { $marker } : aucune correspondance avec au plus { $errors }.
match-none-in = { $marker } : aucune correspondance avec au plus { $errors } dans { $protein }.
match-too-long = { $marker } : plus longue que la protéine.
match-too-long-for = { $marker } : plus longue que la protéine { $protein }.
match-anchored = { $marker } : ancrée aux deux extrémités, elle ne peut pas couvrir toute la protéine.
match-anchored-for = { $marker } : ancrée aux deux extrémités, elle ne peut pas couvrir toute la protéine { $protein }.
match-with-expected = { $sentence } Nombre attendu par hasard : { DIGITS($expected) }.
match-residue =
    { $dna ->
        [true] base { DIGITS($start) }
       *[false] résidu { DIGITS($start) }
    }
match-residues =
    { $dna ->
        [true] bases { DIGITS($start) }–{ DIGITS($end) }
       *[false] résidus { DIGITS($start) }–{ DIGITS($end) }
    }
match-progress = Recherche en cours : { $percent } %.
match-found-dna = C’est de l’ADN ou de l’ARN, donc la recherche a porté sur les deux brins. Les positions sont celles du brin fourni. Pour comparer plutôt lettre à lettre, utilise dna:false (dans un terminal, --no-dna).

match-closeness =
    { $letters ->
        [one] { $marker }, avec { $errors } sur { $letters } lettre
       *[other] { $marker }, avec { $errors } sur { $letters } lettres
    }
match-no-family = Aucun marqueur ne suggère de famille.
match-no-better-than-chance =
    { $count ->
        [one] Une correspondance ne fait pas mieux que le hasard : { AND($examples) }. Des lettres mélangées en donnent souvent une aussi bonne.
       *[other] { $count } correspondances ne font pas mieux que le hasard : { AND($examples) }. Des lettres mélangées en donnent souvent d’aussi bonnes.
    }
match-by-chance = { $marker } avec { $errors }
match-by-chance-in = { $marker } avec { $errors } dans { $protein }
match-more =
    { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
match-try-gaps = Si un marqueur a pu gagner ou perdre une lettre, essaie { $option }.

match-covered =
    { $dna ->
        [true] { $protein } a une couverture de { DIGITS($covered) } sur { DIGITS($length) } bases ({ $percent } %) par { $markers }, dont { DIGITS($unique) } { $unique ->
            [one] unique
           *[other] uniques
        }.
       *[false] { $protein } a une couverture de { DIGITS($covered) } sur { DIGITS($length) } résidus ({ $percent } %) par { $markers }, dont { DIGITS($unique) } { $unique ->
            [one] unique
           *[other] uniques
        }.
    }
match-unnamed =
    { $dna ->
        [true] La séquence
       *[false] La protéine
    }
match-marker-count =
    { $count ->
        [one] { $count } marqueur
       *[other] { $count } marqueurs
    }
match-without-place =
    { $count ->
        [one] Un marqueur n’a aucun site avec au plus { $errors } : { AND($markers) }.
       *[other] { $count } marqueurs n’ont aucun site avec au plus { $errors } : { AND($markers) }.
    }
match-only-by-chance =
    { $count ->
        [one] Un marqueur n’est pas compté, car il ne correspond qu’avec des erreurs et pas mieux que le hasard : { AND($markers) }.
       *[other] { $count } marqueurs ne sont pas comptés, car ils ne correspondent qu’avec des erreurs et pas mieux que le hasard : { AND($markers) }.
    }
match-repeated-markers =
    { $count ->
        [one] Un marqueur est identique à un précédent, et compte comme un marqueur distinct.
       *[other] { $count } marqueurs sont identiques à un précédent, et chacun compte comme un marqueur distinct.
    }

match-plot-title = Sites trouvés
match-plot-title-some = Une partie des sites trouvés
match-plot-axis-one = Position dans la { $dna ->
        [true] séquence
       *[false] protéine
    } ({ $residues })
match-plot-axis-several =
    { $dna ->
        [true] Position par séquence
       *[false] Position par protéine
    }
match-plot-marker = { DIGITS($number) }. { $name }
match-plot-places = { $count } sites, dès { $errors }
match-plot-coverage = Couverture
match-plot-percent = { $percent } %
match-plot-covered =
    { $dna ->
        [true] { $covered }/{ $length } bases
       *[false] { $covered }/{ $length } résidus
    } · { $markers }, { $unique ->
        [one] { $unique } unique
       *[other] { $unique } uniques
    }
match-plot-key = Zone couverte
match-plot-others =
    { $dna ->
        [true] Autres séquences, par nombre de bases couvertes
       *[false] Autres protéines, par nombre de résidus couverts
    }
match-residue-count =
    { $dna ->
        [true]
            { $count ->
                [one] { $count } base
               *[other] { $count } bases
            }
       *[false]
            { $count ->
                [one] { $count } résidu
               *[other] { $count } résidus
            }
    }
