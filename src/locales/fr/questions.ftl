question-title = Second degré
question-solve = Résous
question-factorising = Résous en factorisant
question-completing-the-square = Résous en complétant le carré
question-formula = Résous à l’aide du discriminant
question-discriminant = Calcule le discriminant de
question-how-to-solve = Donne toutes les solutions, exactes ou à 2 décimales. Exemples : « 4 ou -1/2 », « 3 ± sqrt7 ». Aucune solution réelle ? Écris « pas de solution ».
question-how-to-discriminant = Donne la valeur de Δ = b² − 4ac, en un seul nombre.
question-discriminant-is = Δ = { $value }

question-empty = Tape d’abord une réponse.
question-too-long = Une réponse a { $limit } caractères au plus. Donne le résultat sans les étapes.
question-unreadable = Je n’arrive pas à lire « { $text } » comme une réponse. { $how }
question-unknown-word = Je ne sais pas ce que « { $word } » veut dire dans « { $text } ». { $how }
question-no-values = « { $text } » ne dit pas quelles sont les solutions. { $how }
question-disagrees = Les parties de « { $text } » ne concordent pas. Vérifie-les et donne seulement ta réponse finale.
question-cut-short = Je ne sais pas comment continuent les chiffres de « { $text } ». Écris une fraction, ou donne au moins 2 décimales.
question-not-values = « { $text } » contient encore { $x }. Continue jusqu’aux valeurs de { $x }.
question-interval = « { $text } » est un intervalle : tous les nombres entre ses bornes. Donne seulement les solutions, séparées par « ou ».
question-too-many = Je lis plus de deux nombres dans « { $text } », et une équation du second degré a deux solutions au plus.
question-one-number = « { $text } » n’est pas un seul nombre. Donne la valeur de Δ = b² − 4ac.
question-divides-by-zero = « { $text } » contient une division par 0. Vérifie les dénominateurs.
question-too-involved = « { $text } » est trop compliqué à calculer pour moi. Simplifie d’abord.
question-two-ways = « { $text } » peut vouloir dire deux choses. Écris « { $one } » ou « { $other } », selon ce que tu veux dire.
question-either = { OR($values) }

slip-signs-flipped = Les signes sont inversés. Un facteur comme (x + p) s’annule pour x = −p, et la formule commence par −b.
slip-signs-flipped-name = signes inversés
slip-one-sign = Une solution est juste, et l’autre n’a pas le bon signe.
slip-one-sign-name = un signe faux
slip-root-missing = C’est une solution, mais il y en a une autre. Donne les deux.
slip-root-missing-name = une solution oubliée
slip-not-divided = On dirait que tu n’as pas divisé par 2a.
slip-not-divided-name = division par 2a oubliée
slip-partly-divided = Divise tout le numérateur par 2a. Mets des parenthèses, comme dans (−b + √Δ)/(2a).
slip-partly-divided-name = division partielle par 2a
slip-a-forgotten = On dirait que tu as perdu le nombre devant le terme au carré : il reste une division à faire.
slip-a-forgotten-name = coefficient a oublié
slip-upside-down = Vérifie quel nombre tu divises par l’autre : une fraction est à l’envers.
slip-upside-down-name = fraction à l’envers
slip-constant-sign = Vérifie le signe de la constante c quand tu la changes de membre ou que tu calcules −4ac.
slip-constant-sign-name = signe de c ou de 4ac faux
slip-negative-square = Vérifie b² : le carré d’un nombre négatif est positif.
slip-negative-square-name = b² pris négatif
slip-no-square-root = On dirait que tu n’as pas pris la racine carrée.
slip-no-square-root-name = racine carrée oubliée
slip-not-halved = Divise par 2 le coefficient du terme du milieu avant de le mettre dans la parenthèse.
slip-not-halved-name = b non divisé par 2
slip-square-not-added = Ce que tu ajoutes pour compléter le carré doit être ajouté aux deux membres.
slip-square-not-added-name = carré ajouté à un seul membre
slip-negative-under-root = Regarde bien le signe du nombre sous la racine carrée.
slip-negative-under-root-name = signe sous la racine ignoré
slip-has-roots = Cette équation a des solutions réelles. Vérifie les signes dans Δ = b² − 4ac.
slip-has-roots-name = solutions réelles manquées
slip-rounding = Presque, mais vérifie ton arrondi. Donne les valeurs exactes, ou au moins 2 décimales.
slip-rounding-name = arrondi
slip-one-wrong = L’une de ces valeurs est une solution, mais pas l’autre. Teste chacune dans l’équation.
slip-one-wrong-name = une solution fausse
slip-reversed = Vérifie l’ordre de la soustraction : le discriminant est Δ = b² − 4ac.
slip-reversed-name = 4ac − b²
slip-not-squared = On dirait que b n’a pas été élevé au carré.
slip-not-squared-name = b non élevé au carré
slip-factor-missing = Vérifie le second terme : c’est 4 fois a fois c.
slip-factor-missing-name = 4 ou a oublié dans 4ac
slip-root-taken = Le discriminant est le nombre sous la racine carrée : n’en prends pas la racine.
slip-root-taken-name = racine carrée en trop
slip-other = Ce n’est pas ça. Vérifie chaque étape de ton calcul.
slip-other-name = autre erreur

question-file-line = La ligne { DIGITS($line) } ne peut pas servir de question. { $why }
question-file-inequality = La ligne { DIGITS($line) } est une inéquation, et seule une équation peut servir de question.
question-file-too-long = La ligne { DIGITS($line) } a trop de chiffres pour servir de question.
question-file-too-many = Le fichier a plus de { $limit } équations. N’envoie que celles que tu veux donner.
