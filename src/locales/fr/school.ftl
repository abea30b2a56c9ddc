school-method =
    { $method ->
       *[factorise] Factoriser
        [complete-square] Compléter le carré
        [formula] Avec le discriminant
        [p-q] Formule p-q
    }
school-method-title = { $method } : { $equation }

## Letters and signs, as this language’s schools write them

school-discriminant-name = Δ
school-discriminant-sum = Δ = b² − 4ac = { $b }² − 4 × { $a } × { $c } { $equals }
school-the-formula = (−b ± √Δ)/(2a)
school-product = { $a } × { $c } = { $result }

school-not-quadratic = Il n’y a pas de terme au carré : ce n’est pas du second degré.
school-too-large = Ramenés à des entiers, ses coefficients dépassent { $limit } : c’est trop pour un calcul à la main.
school-rearrange = Mets-la sous la forme ax² + bx + c = 0 : { $result }
school-multiply = Multiplie les deux membres par { $by } : { $result }
school-divide = Divise les deux membres par { $by } : { $result }
school-answer = Réponse : { $roots }
school-roots = { OR($roots) }
school-surd-roots = { $exact }, soit { OR($rounded) } en arrondissant au centième
school-repeated-root = { $root } (solution double)
school-no-roots = aucune solution réelle

school-two-numbers = Trouve deux nombres de produit { $product } et de somme { $sum } : { AND($numbers) }
school-brackets = Place-les dans des parenthèses : { $result }
school-split = Décompose le terme du milieu : { $result }
school-pairs = Factorise les termes deux par deux : { $result }
school-common-factor = Mets { $factor } en facteur : { $result }
school-two-squares = Factorise la différence de deux carrés : { $result }
school-zero-factor = Un produit n’est nul que si l’un de ses facteurs est nul : { OR($equations) }
school-no-two-numbers = Il n’existe pas deux entiers de produit { $product } et de somme { $sum }.
school-no-factors-surd = On ne peut pas factoriser avec des entiers ou des fractions, car le discriminant ({ $discriminant }) n’est pas un carré parfait. Complète le carré, ou résous à l’aide du discriminant.
school-no-factors-negative = On ne peut pas factoriser, car le discriminant ({ $discriminant }) est strictement négatif : l’équation n’a aucune solution réelle.

school-move-constant = Fais passer la constante à droite : { $result }
school-add-square = Prends la moitié du coefficient de { $x } et ajoute son carré ({ $square }) aux deux membres : { $result }
school-as-square = Écris le membre de gauche comme un carré : { $result }
school-square-root = Prends la racine carrée des deux membres : { $result }
school-negative-square = Aucun réel n’a un carré strictement négatif.
school-vertex-form = La forme canonique du trinôme est { $form }, donc le sommet est { $vertex }.

school-coefficients = Relève les coefficients : a = { $a } ; b = { $b } ; c = { $c }
school-discriminant = Calcule le discriminant : { $result }
school-root-count =
    { $sign ->
       *[positive] Il est strictement positif, donc l’équation a deux solutions réelles.
        [nought] Il est nul, donc l’équation a une solution double.
        [negative] Il est strictement négatif, donc l’équation n’a aucune solution réelle.
    }
school-formula = Reporte ces valeurs dans { $formula } : { $result }
school-simplify-root = Simplifie la racine carrée : { $result }
school-p-and-q = Compare avec { $x }² + p{ $x } + q = 0 : p = { $p } ; q = { $q }
school-under-root = Calcule le nombre sous la racine carrée : { $result }
school-p-q-formula = Reporte ces valeurs dans −p/2 ± √((p/2)² − q) : { $result }

school-boundary = Cherche d’abord où le membre de gauche s’annule : { $result }
school-critical-values = Valeurs qui l’annulent : { $roots }
school-sketch-crosses =
    { $opens ->
       *[up] La parabole d’équation { $curve } est tournée vers le haut : elle est sous l’axe entre les racines, et au-dessus à l’extérieur.
        [down] La parabole d’équation { $curve } est tournée vers le bas : elle est au-dessus de l’axe entre les racines, et en dessous à l’extérieur.
    }
school-sketch-touches =
    { $opens ->
       *[up] La parabole d’équation { $curve } est tournée vers le haut : elle touche l’axe en sa racine, et reste au-dessus ailleurs.
        [down] La parabole d’équation { $curve } est tournée vers le bas : elle touche l’axe en sa racine, et reste en dessous ailleurs.
    }
school-sketch-misses =
    { $opens ->
       *[up] La parabole d’équation { $curve } est tournée vers le haut et il n’y a aucune racine réelle : elle est partout au-dessus de l’axe.
        [down] La parabole d’équation { $curve } est tournée vers le bas et il n’y a aucune racine réelle : elle est partout sous l’axe.
    }
