equations-none = Il n’y a aucune équation. Chaque ligne doit donner a, b et c, comme 1,-3,2, ou une équation, comme x^2 - 3x = -2.
equations-none-but = Il n’y a aucune équation. Chaque ligne doit donner a, b et c, comme 1,-3,2, ou une équation, comme x^2 - 3x = -2. { $note }
equations-sequences = Ce sont des séquences, pas des équations : donne-les plutôt à match.
equations-header =
    { $count ->
        [0] L’en-tête de la ligne { DIGITS($line) } n’a pas de colonne { $name }. Il en faut une pour a, une pour b et une pour c.
       *[other] L’en-tête de la ligne { DIGITS($line) } a plusieurs colonnes { $name }. Il en faut une pour a, une pour b et une pour c.
    }
equations-late-header = L’en-tête de la ligne { DIGITS($line) } a les colonnes a, b et c dans un autre ordre, et les lignes au-dessus n’ont pas d’en-tête. Place-le tout en haut, ou donne à ces lignes le leur.
equations-row-names-unsure = Les lignes ont une cellule de plus que l’en-tête, ce qui se lit de deux façons : la première est le numéro de la ligne, ou la dernière est en trop. Donne un titre à la première colonne, ou retire le dernier séparateur de chaque ligne.

equations-needs-header = Pour que les autres colonnes soient ignorées, mets au-dessus des lignes un en-tête qui nomme a, b et c.
equations-columns-in-order = Les colonnes ont été lues comme a, b et c, dans cet ordre.
equations-columns-chosen = Les colonnes { AND($headings) } ont été lues comme a, b et c.
equations-column-chosen = Les équations ont été lues dans la colonne { $name }.
equations-row-names = La première colonne n’a pas de titre : elle a été lue comme les noms des lignes, tels que R les écrit.

equations-code-only = Je n’ai lu que le texte mis en forme comme du code, et pas le reste du message.
equations-try-code = { $fault } Pour que seule l’équation soit lue, mets-la en forme comme du code, entre accents graves : `x^2 = 4`.
equations-title = La ligne { DIGITS($line) } a été prise pour un titre et ignorée : { $text }.
equations-more-titles =
    { $count ->
        [one] La ligne { AND($lines) } a été prise pour un titre et ignorée : { $example }.
       *[other] Les lignes { AND($lines) } ont aussi été prises pour des titres et ignorées, par exemple { $example }.
    }
equations-comments =
    { $count ->
        [one] La ligne { AND($lines) } a été prise pour un commentaire et ignorée : { $example }.
       *[other] { $count } lignes ont été prises pour des commentaires et ignorées, par exemple { $example } : lignes { AND($lines) }.
    }
equations-labels =
    { $count ->
        [one] L’étiquette { $example } a été retirée de la ligne { AND($lines) }.
       *[other] Des étiquettes comme { $example } ont été retirées des lignes { AND($lines) }.
    }
equations-remarks =
    { $count ->
        [one] { $example } a été retiré à la fin de la ligne { AND($lines) }.
       *[other] Des étiquettes, des remarques ou de la ponctuation, comme { $example }, ont été retirées à la fin des lignes { AND($lines) }.
    }
equations-names =
    { $count ->
        [one] La ligne { AND($lines) } définit { $example } : j’ai cherché où cette fonction s’annule.
       *[other] Les lignes { AND($lines) } définissent une fonction, comme { $example } : j’ai cherché où elle s’annule.
    }
equations-joined =
    { $count ->
        [one] La ligne { AND($lines) } a été rattachée à la précédente, ce qui donne { $example }.
       *[other] Les lignes { AND($lines) } ont chacune été rattachées à la précédente, ce qui donne des équations comme { $example }.
    }
equations-several =
    { $count ->
        [one] La ligne { AND($lines) } contient plusieurs équations, et chacune a été résolue : { $example }.
       *[other] Les lignes { AND($lines) } contiennent plusieurs équations, comme { $example }, et chacune a été résolue.
    }
equations-mixed =
    { $count ->
        [one] { $example }, à la ligne { AND($lines) }, a été lu comme un nombre mixte : un entier plus une fraction.
       *[other] Des nombres comme { $example }, aux lignes { AND($lines) }, ont été lus comme des nombres mixtes : un entier plus une fraction.
    }
equations-accounting =
    { $count ->
        [one] { $example }, à la ligne { AND($lines) }, a été lu comme un nombre négatif, à la façon des comptables.
       *[other] Des nombres comme { $example }, aux lignes { AND($lines) }, ont été lus comme négatifs, à la façon des comptables.
    }
equations-thousands =
    { $count ->
        [one] Dans { $example }, à la ligne { AND($lines) }, le séparateur a été lu comme celui des milliers, car d’autres nombres utilisent l’autre pour les décimales.
       *[other] Dans des nombres comme { $example }, aux lignes { AND($lines) }, le séparateur a été lu comme celui des milliers, car d’autres nombres utilisent l’autre pour les décimales.
    }
equations-odd-mark =
    { $count ->
        [one] La ligne { AND($lines) } contient { $example }, dont le séparateur décimal n’est pas celui du fichier. Il a quand même été lu comme un nombre décimal.
       *[other] Les lignes { AND($lines) } contiennent des nombres comme { $example }, dont le séparateur décimal n’est pas celui du fichier. Ils ont quand même été lus comme des nombres décimaux.
    }
equations-total =
    { $count ->
        [one] La ligne { AND($lines) } ressemble à un total, et a été résolue comme les autres : { $example }.
       *[other] Les lignes { AND($lines) } ressemblent à des totaux, comme { $example }, et ont été résolues comme les autres.
    }

problem-width =
    { $count ->
        [1] { $subject } contient une seule valeur ; il faut a, b et c.
        [2] { $subject } contient deux valeurs ; il faut a, b et c.
       *[other] { $subject } contient { $number } valeurs ; il faut a, b et c.
    }
problem-header-width =
    { $count ->
        [one] { $subject } contient une seule valeur ; l’en-tête en a { $width }.
       *[other] { $subject } contient { $number } valeurs ; l’en-tête en a { $width }.
    }
equations-count =
    { $count ->
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
       *[other] { $count }
    }
problem-lone-value = { $subject } contient une seule valeur ; il faut a, b et c. Cette valeur est { $text }.
problem-letters = { $subject } contient les lettres a, b et c à la place des nombres. Si c’est un nouvel en-tête, donne à ses autres colonnes les mêmes titres que plus haut.
problem-no-value = { $subject } n’a pas de valeur pour { $name }.
problem-no-equation = { $subject } n’a pas d’équation dans la colonne { $column }.
problem-open-quote = { $subject } contient un guillemet qui n’est jamais fermé.
problem-long-line = { $subject } dépasse la limite de { $limit } caractères.
problem-not-a-number = { $subject } contient { $text }, qui n’est pas un nombre.
problem-date = { $subject } contient la date { $text } pour { $name }. Un tableur change en dates les nombres comme 3/4 : mets la cellule au format texte et retape le nombre.
problem-number-two-ways = { $subject } contient { $text }, qui se lit de deux façons. Écris { $one } ou { $other }.
problem-zero-denominator = { $subject } contient { $text }, qui est une division par zéro.
problem-too-many-digits = { $subject } contient un nombre qui dépasse la limite de { $limit } chiffres.
problem-exponent = { $subject } contient { $text }, dont l’exposant dépasse la limite de ±{ $limit }.
problem-root-range = { $subject } a une solution trop grande ou trop petite pour être écrite : au-delà de 1,8e308, ou plus proche de 0 que 5e-324.

problem-label-two-ways = { $subject } se lit de deux façons, car { $label } peut être une étiquette ou faire partie de l’équation. Écris { $one } ou { $other }.
problem-one-coefficient = { $subject } ne donne qu’un des coefficients a, b et c. Mets les trois sur une ligne, comme 1, -3, 2.
problem-long-equation = { $subject } est une équation qui dépasse la limite de { $limit } caractères.
problem-ends-too-soon = { $subject } s’arrête trop tôt. Écris par exemple x^2 - 3x = -2.
problem-odd-place = { $subject } contient { $text } à un endroit inattendu. Écris par exemple x^2 - 3x = -2.
problem-flat-power = { $subject } contient { $text } à un endroit inattendu. Si c’est une puissance, écris ^2.
problem-word = { $subject } contient { $text }, qui n’est ni un nombre ni l’inconnue. Si cela ne fait pas partie de l’équation, enlève-le.
problem-wording = { $subject } contient { $text }, que je ne comprends pas et qui pourrait changer la réponse. Enlève-le pour obtenir toutes les solutions.
problem-condition = { $subject } contient { $text }, qui ressemble à une condition. Je ne peux pas l’appliquer, donc les autres lignes reçoivent toutes leurs solutions. Enlève-la, ou mets # devant.
problem-recurring = { $subject } contient { $text }, qui ressemble à un développement décimal périodique. Écris-le en fraction, comme 1/3 pour 0,333…, ou mets * devant une parenthèse qui multiplie.
problem-irrational = { $subject } contient { $text }. Les coefficients doivent être des entiers, des décimaux ou des fractions.
problem-not-equal = { $subject } dit « est différent de ». Résous avec =, puis exclus les solutions.
problem-letter-e = { $subject } contient un e qui ne fait pas partie d’un nombre comme 1e-3. Si c’est l’inconnue, appelle-la x.
problem-two-letters = { $subject } contient à la fois { $one } et { $other }. Utilise une seule lettre, et des nombres pour le reste.
problem-high-power = { $subject } contient une puissance supérieure à 2 : ce n’est pas du second degré.
problem-odd-power = { $subject } contient un exposant qui n’est pas un entier de -{ DIGITS($limit) } à { DIGITS($limit) }.
problem-divides-by-zero = { $subject } contient une division par zéro.
problem-divides-by-unknown = { $subject } contient une division par l’inconnue : sous cette forme, ce n’est pas du second degré.
problem-too-much-arithmetic = { $subject } demande trop de calculs sur de très longs nombres. Calcule d’abord ses plus grandes puissances.
