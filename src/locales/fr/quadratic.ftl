quadratic-description = Résoudre ax² + bx + c = 0 en valeurs exactes. Sans fichier ni équation, ouvre un formulaire
quadratic-option-file = Un fichier CSV ou un classeur avec a, b et c sur chaque ligne, ou une liste d’équations
quadratic-option-equation = Par exemple 1, -3, 2 ou x^2 - 3x = -2 ou x^2 < 9
quadratic-help = Résout une équation ou une inéquation en montrant les étapes, ou chaque ligne d’un CSV, d’un classeur ou d’une fiche d’exercices. Pour coller des équations, envoie /quadratic tout seul.
quadratic-file-and-equation = Donne soit un fichier, soit une équation, pas les deux.
quadratic-form-title = Résoudre des équations du second degré
quadratic-form-label = Équations
quadratic-form-description = Une par ligne : a, b et c, ou l’équation. Ou colle un tableau.
quadratic-progress =
    Résolution : { $rows ->
        [one] { $rows } ligne
       *[other] { $rows } lignes
    } pour l’instant.

quadratic-line = La ligne { DIGITS($line) }
quadratic-typed = Ta saisie
quadratic-two-roots = Deux solutions : { $x1 } et { $x2 }.
quadratic-two-roots-alike = Deux solutions : { $x1 } et { $x2 }. Elles ne diffèrent qu’au-delà des chiffres affichés.
quadratic-one-root = Une solution : { $x1 }.
quadratic-no-roots = Aucune solution réelle.
quadratic-linear = Premier degré, une solution : { $x1 }.
quadratic-all = Tout réel { $unknown } est solution.
quadratic-contradiction = Équation impossible : aucun réel { $unknown } n’est solution.
quadratic-solution = Ensemble des solutions : { $set }.
quadratic-solution-alike = Ensemble des solutions : { $set }. Les deux bornes ne diffèrent qu’au-delà des chiffres affichés.
quadratic-set = { OR($parts) }
quadratic-set-all = tout réel { $x }
quadratic-set-all-but = tout réel { $x } sauf { $root }
quadratic-set-empty = aucun réel { $x }

quadratic-title = Second degré
quadratic-rows =
    { $rows ->
        [one] { $rows } ligne
       *[other] { $rows } lignes
    }
quadratic-kind-count =
    { $kind ->
        [two-roots] { $count } à deux solutions
        [one-root] { $count } à une solution
        [none] { $count } sans solution réelle
        [linear] { $count } du premier degré
        [all] { $count ->
            [one] { $count } vraie pour tout x
           *[other] { $count } vraies pour tout x
        }
        [contradiction] { $count ->
            [one] { $count } fausse pour tout x
           *[other] { $count } fausses pour tout x
        }
        [inequality] { $count ->
            [one] { $count } inéquation
           *[other] { $count } inéquations
        }
       *[invalid] { $count ->
            [one] { $count } invalide
           *[other] { $count } invalides
        }
    }
quadratic-not-solved = Non résolu
quadratic-more-invalid = … et { $count } de plus.
quadratic-row-heading = Ligne { DIGITS($line) } : { $equation }
quadratic-exact-roots =
    { $kind ->
       *[pair] Deux solutions : { AND($forms) }.
        [repeated] Une solution : { AND($forms) }.
        [linear] Premier degré, une solution : { AND($forms) }.
    }
quadratic-list = { AND($values) }
quadratic-in-decimals = En écriture décimale : { $values }.
quadratic-rounded = Arrondi : { $values }.
quadratic-discriminant = Discriminant
quadratic-formula = Formule
quadratic-complex-roots = Solutions complexes
quadratic-vertex = Sommet
quadratic-vertex-at =
    { $opens ->
        [up] { $vertex }, et la parabole est tournée vers le haut.
       *[down] { $vertex }, et la parabole est tournée vers le bas.
    }

quadratic-plot-description = La courbe du membre de gauche de chaque équation, avec un point à chaque racine réelle.
quadratic-plot-all =
    { $rows ->
        [one] La courbe
       *[other] Les courbes
    }
quadratic-plot-some = { $drawn }/{ $rows } lignes
quadratic-plot-vertex = sommet { $point }
quadratic-plot-root-and-vertex = racine et sommet { $point }
quadratic-plot-from-vertex = { $x }, mesuré depuis le sommet
quadratic-plot-solution = là où { $inequality }
quadratic-plot-with-dots = { $title }, avec un point par racine
