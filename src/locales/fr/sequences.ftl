sequences-file = le fichier
sequences-markers-file-subject = Le fichier de marqueurs
sequences-markers-file = le fichier de marqueurs
sequences-protein-box-subject = Le champ Protéine
sequences-protein-box = le champ Protéine
sequences-marker-list-subject = La liste de marqueurs
sequences-marker-list = la liste de marqueurs

sequences-no-protein = Il n’y a pas de protéine dans { $source }, seulement des commentaires.
sequences-no-markers = Il n’y a aucun marqueur. Donnes-en un par ligne, ou du FASTA.
sequences-protein-alone =
    { $fasta ->
        [true] Il y a une protéine, mais aucun marqueur. Mets-les à sa suite, chacun sous son propre en-tête, ou donne-les à part.
       *[false] Il y a une protéine, mais aucun marqueur. Mets-les à sa suite, un par ligne, ou donne-les à part.
    }
sequences-only-proteins = Il n’y a que des protéines dans { $source }. Donne les marqueurs à part : tapés dans l’option marker, ou en fichier dans l’option markers.
sequences-patterns-as-proteins = Il y a des motifs PROSITE dans { $source }, mais aucune protéine. Donne-les dans l’option markers, et les protéines dans file.
sequences-workbook-as-proteins = { $subject } est un classeur sans colonne de protéines entières. S’il contient des marqueurs, donne-le dans l’option markers.
sequences-entry-cut = Dans { $source }, l’entrée de la ligne { $line } est tronquée : elle a { NUMBER($found) } de ses { NUMBER($stated) } lettres. Télécharge-la ou copie-la à nouveau, jusqu’au // final.
sequences-pattern-cut = Dans { $source }, le motif de la ligne { $line } est tronqué : il n’a pas de point final. Télécharge-le ou copie-le à nouveau.
sequences-only-profiles = Il n’y a que des profils dans { $source }, et Labmate ne sait pas les chercher. Utilise des entrées marquées PATTERN.
sequences-no-column = Dans { $source }, aucune colonne ne contient de marqueurs. Mets-les dans une seule colonne, sous le titre "sequence".
sequences-which-column = Dans { $source }, les colonnes { AND($columns) } pourraient chacune contenir les marqueurs. Donne à la bonne le titre "sequence", et aux autres un titre comme "name" ou "note".
sequences-cell-is-date = Dans { $source }, la ligne { $line } contient la date { $text } au lieu d’un marqueur. Mets la cellule au format texte et retape le marqueur.
sequences-cell-without-value = Dans { $source }, la ligne { $line } contient « { $text } » au lieu d’un marqueur.
sequences-two-readings = Dans { $source }, la ligne { $line } contient « { $text } », qui peut se lire { OR($readings) }. Écris la forme voulue.
sequences-unknown-residue = Dans { $source }, la ligne { $line } contient « { $word } » dans « { $text } », qui n’est lisible ni comme résidu ni comme groupe terminal. Écris une lettre par résidu, et X pour ceux qui n’en ont pas.
sequences-unknown-base = Dans { $source }, la ligne { $line } contient « { $word } » dans « { $text } », qui ne se lit ni comme des bases ni comme un marquage à une extrémité. Écris une lettre par base, avec N pour celle qui n’en a pas, et enlève le reste.
sequences-motif-not-fixed = Dans { $source }, la ligne { $line } contient « { $text } », un motif sans forme fixe. Donne à chaque répétition ses bornes, comme .{ "{0,20}" }, et à chaque variante sa propre ligne.
sequences-line-missing = Dans { $source }, la ligne { $line } porte le numéro { $number } au lieu de { DIGITS($expected) }. Copie toutes les lignes numérotées, à partir de 1.
sequences-three-letter-codes = Dans { $source }, la ligne { $line } contient des codes à trois lettres. Écris une lettre par résidu, comme AG pour Ala-Gly.
sequences-bad-pattern = Dans { $source }, la ligne { $line } contient « { $text } », qui n’est ni une suite de lettres ni un motif. Un motif ressemble à C-x(2,4)-[DE]-{ "{P}" }-H, et couvre au moins un résidu.
sequences-stray-character = Dans { $source }, la ligne { $line } contient { $character } dans « { $text } ». { $advice }

sequences-character = « { $character } »
sequences-character-number = le caractère { $number }
sequences-character-space = une espace
sequences-character-tab = une tabulation
sequences-character-quote = un guillemet

sequences-advice-error-value = Si un tableur a laissé cela à la place d’une valeur, corrige ou supprime la ligne.
sequences-advice-table = Donne un tableau de marqueurs dans l’option markers. Un tableau de protéines doit avoir une colonne de séquences entières.
sequences-advice-save-as-fasta = Si c’est un alignement ou du FASTQ, enregistre-le en FASTA.
sequences-advice-name = Donne un marqueur par ligne, avec son nom éventuel avant un deux-points, comme Spiff: TECQ.
sequences-advice-header-line = Un en-tête FASTA doit commencer sa propre ligne.
sequences-advice-add-header = Mets au-dessus une ligne comme >nom, et les espaces seront ignorées.
sequences-advice-spaces = S’il s’agit de plusieurs séquences, mets-en une par ligne. S’il n’y en a qu’une, retire les espaces.
sequences-advice-end-groups = N’écris que les résidus du peptide, sans ses groupes terminaux.
sequences-advice-repeats = Dans un motif, les répétitions vont entre parenthèses, comme C-x(2)-C.
sequences-advice-letters = Une ligne contient une seule séquence, faite uniquement de lettres ; mets # devant un titre ou un commentaire.

sequences-name-too-long = Dans { $source }, la ligne { $line } contient un nom qui dépasse la limite de { NUMBER($limit) } caractères.
sequences-marker-too-long = Dans { $source }, la ligne { $line } contient un marqueur de { NUMBER($letters) } lettres ; la limite est de { NUMBER($limit) }.
sequences-marker-far-too-long = Dans { $source }, la ligne { $line } contient un marqueur qui a trop de lettres ; la limite est de { NUMBER($limit) }.
sequences-too-many-proteins = Le nombre de protéines dépasse la limite de { NUMBER($limit) }. Envoies-en moins à la fois.
sequences-too-many-markers = Le nombre de marqueurs dépasse la limite de { NUMBER($limit) }. Envoies-en moins à la fois.
sequences-too-much-work =
    Cette recherche est trop grande. Le produit résidus × lettres de tous les marqueurs est limité à { NUMBER($limit) }. Avec au moins { $residues ->
        [one] { $residues } résidu
       *[other] { $residues } résidus
    }, le marqueur { $marker } dépasse cette limite. Envoie moins de données à la fois.
sequences-proteome-over-limit = { $limit } { $advice }

sequences-gaps-dropped = Les brèches d’alignement (- et .) ont été retirées, et les positions ne les comptent pas.
sequences-read-as =
    { $count ->
        [one] Dans { $source }, { $count } entrée a été lue au format { $format }.
       *[other] Dans { $source }, { $count } entrées ont été lues au format { $format }.
    }
sequences-comments =
    { $count ->
        [one] Dans { $source }, la ligne { $line } est un commentaire et a été ignorée.
       *[other] Dans { $source }, { $count } lignes sont des commentaires et ont été ignorées. La première est la ligne { $line }.
    }
sequences-opening-skipped = Dans { $source }, ce qui précède la première entrée, à la ligne { $line }, a été ignoré.
sequences-entry-length =
    { $count ->
        [one] Dans { $source }, l’entrée de la ligne { $line } annonce { NUMBER($stated) } lettres, mais en a { NUMBER($found) }.
       *[other] { $count } entrées n’ont pas la longueur annoncée. La première, à la ligne { $line } dans { $source }, annonce { NUMBER($stated) } lettres, mais en a { NUMBER($found) }.
    }
sequences-entry-without-sequence =
    { $count ->
        [one] Dans { $source }, l’entrée de la ligne { $line } n’a pas de séquence. Télécharge-la en entier, ou en FASTA.
       *[other] { $count } entrées n’ont pas de séquence. La première est à la ligne { $line } dans { $source }. Télécharge-les en entier, ou en FASTA.
    }
sequences-row-short =
    { $count ->
        [one] Dans { $source }, la ligne { $line } est plus courte que le reste de son alignement : le fichier est peut-être tronqué.
       *[other] { $count } lignes sont plus courtes que le reste de leur alignement : le fichier est peut-être tronqué. La première est la ligne { $line } dans { $source }.
    }
sequences-pir-without-title =
    { $count ->
        [one] Dans { $source }, la ligne { $line }, « { $text } », est à la place du titre PIR, mais a été lue comme des résidus.
       *[other] { $count } entrées ont des résidus à la place du titre PIR, et ils ont été lus comme tels. La première est à la ligne { $line } dans { $source } : « { $text } ».
    }
sequences-pir-punctuation =
    { $count ->
        [one] Dans { $source }, les signes ( ) , = et / ont été retirés de l’entrée de la ligne { $line }.
       *[other] Les signes ( ) , = et / ont été retirés de { $count } entrées. La première est à la ligne { $line } dans { $source }.
    }
sequences-profiles-skipped =
    { $count ->
        [one] Dans { $source }, 1 profil a été ignoré : on ne peut chercher que des motifs.
       *[other] Dans { $source }, { $count } profils ont été ignorés : on ne peut chercher que des motifs.
    }
sequences-not-prosite =
    { $count ->
        [one] Dans { $source }, la ligne { $line } ne fait partie d’aucune entrée PROSITE et a été ignorée.
       *[other] Dans { $source }, { $count } lignes ne font partie d’aucune entrée PROSITE et ont été ignorées. La première est la ligne { $line }.
    }
sequences-lines-joined = Dans { $source }, { NUMBER($count) } lignes sans en-tête ont été réunies en une protéine, à partir de la ligne { $line }.
sequences-under-ruler = Dans { $source }, les lignes { $line } à { $last } ont été lues sans leur règle comme une seule séquence, de longueur { $length }.
sequences-some-lines-joined = { NUMBER($count) } lignes sans en-tête semblent coupées par un retour à la ligne, et ont été rattachées à leurs voisines. La première est la ligne { $line } dans { $source }.
sequences-lines-apart =
    { $count ->
        [one] Dans { $source }, la ligne { $line } ne semble pas être la suite d’une autre : elle a été lue comme une protéine à part. Pour réunir des lignes, mets au-dessus une ligne comme >nom.
       *[other] Dans { $source }, { $count } lignes ne semblent pas être la suite d’une autre : chacune a été lue comme une protéine à part. Pour les réunir, mets au-dessus une ligne comme >nom.
    }
sequences-first-line-empty = La ligne 1 est vide, or c’est celle de la protéine. Supprime-la si elle ne sert qu’à espacer.
sequences-maybe-proteome = On dirait un ensemble de protéines sans marqueurs : la première a été lue comme la protéine, et les autres comme des marqueurs. Pour chercher dans toutes, donne les marqueurs à part.
sequences-maybe-wrapped = On dirait une seule protéine sur plusieurs lignes, mais seule la première a été lue comme la protéine, et les autres comme des marqueurs. Mets-la sur une seule ligne, ou donne les marqueurs à part.
sequences-maybe-title = Dans { $source }, la ligne { $line }, « { $text } », a été lue comme la protéine. Si c’est un titre, mets # devant.
sequences-maybe-heading = Dans { $source }, la ligne { $line }, « { $text } », a été lue comme un marqueur. Si c’est un titre ou une remarque, mets # devant.
sequences-maybe-three-letter-codes = Dans { $source }, la ligne { $line }, « { $text } », a été lue à raison d’un résidu par lettre. Si ce sont des codes à trois lettres, écris-les comme Ala-Gly.
sequences-maybe-dna = On dirait de l’ADN ou de l’ARN. Il a été comparé lettre par lettre, sans traduction et sur un seul brin. Pour les deux brins et les codes IUPAC, utilise l’option dna.
sequences-maybe-protein = On dirait une protéine, mais elle a été traitée comme de l’ADN. Si c’est bien une protéine, retire l’option dna.
sequences-marker-maybe-dna = La séquence { DIGITS($marker) } ressemble à de l’ADN ou à de l’ARN. Elle a été comparée lettre par lettre, sans traduction et sur un seul brin.
sequences-protein-empty = La protéine est vide.
sequences-proteins-empty =
    { $count ->
        [one] 1 protéine n’a aucun résidu.
       *[other] { $count } protéines n’ont aucun résidu.
    }
sequences-name-repeated = Plusieurs protéines s’appellent { $name }.
sequences-marker-empty = La séquence { DIGITS($marker) } est vide : elle a donc 0 erreur en position 0.
sequences-x-is-plain = X est une simple lettre dans la séquence { DIGITS($marker) }. Pour un résidu quelconque, écris le motif { $pattern }

sequences-modifications-removed =
    { $count ->
        [one] Des modifications ont été retirées d’un marqueur : à la ligne { $line } dans { $source }, « { $text } » a été lu comme { $reading }
       *[other] Des modifications ont été retirées de { $count } marqueurs. Le premier est à la ligne { $line } dans { $source }, où « { $text } » a été lu comme { $reading }
    }
sequences-flanks-removed =
    { $count ->
        [one] Les résidus flanquants ont été retirés d’un marqueur : à la ligne { $line } dans { $source }, « { $text } » a été lu comme { $reading }
       *[other] Les résidus flanquants ont été retirés de { $count } marqueurs. Le premier est à la ligne { $line } dans { $source }, où « { $text } » a été lu comme { $reading }
    }
sequences-charges-removed =
    { $count ->
        [one] Une charge a été retirée d’un marqueur : à la ligne { $line } dans { $source }, « { $text } » a été lu comme { $reading }
       *[other] Des charges ont été retirées de { $count } marqueurs. Le premier est à la ligne { $line } dans { $source }, où « { $text } » a été lu comme { $reading }
    }
sequences-end-groups-removed =
    { $count ->
        [one] Les groupes terminaux ont été retirés d’un marqueur : à la ligne { $line } dans { $source }, « { $text } » a été lu comme { $reading }
       *[other] Les groupes terminaux ont été retirés de { $count } marqueurs. Le premier est à la ligne { $line } dans { $source }, où « { $text } » a été lu comme { $reading }
    }
sequences-three-letter-read =
    { $count ->
        [one] 1 marqueur est en codes à trois lettres : à la ligne { $line } dans { $source }, « { $text } » a été lu comme { $reading }
       *[other] { $count } marqueurs sont en codes à trois lettres. Le premier est à la ligne { $line } dans { $source }, où « { $text } » a été lu comme { $reading }
    }
sequences-motifs-read =
    { $count ->
        [one] 1 motif a été réécrit en notation PROSITE : à la ligne { $line } dans { $source }, « { $text } » a été lu comme { $reading }
       *[other] { $count } motifs ont été réécrits en notation PROSITE. Le premier est à la ligne { $line } dans { $source }, où « { $text } » a été lu comme { $reading }
    }
sequences-oligo-marks-removed =
    { $count ->
        [one] Des espaces, des extrémités ou des étiquettes ont été retirées d’un marqueur : à la ligne { $line } dans { $source }, « { $text } » a été lu comme { $reading }
       *[other] Des espaces, des extrémités ou des étiquettes ont été retirées de { $count } marqueurs. Le premier est à la ligne { $line } dans { $source }, où « { $text } » a été lu comme { $reading }
    }
sequences-oligos-reversed =
    { $count ->
        [one] 1 marqueur va de 3′ vers 5′ et a été retourné : à la ligne { $line } dans { $source }, « { $text } » a été lu comme { $reading }
       *[other] { $count } marqueurs vont de 3′ vers 5′ et ont été retournés. Le premier est à la ligne { $line } dans { $source }, où « { $text } » a été lu comme { $reading }
    }
sequences-read-like-the-rest =
    { $count ->
        [one] 1 marqueur se lit de deux façons, et le reste de sa liste a permis de trancher : à la ligne { $line } dans { $source }, « { $text } » a été lu comme { $reading }
       *[other] { $count } marqueurs se lisent de deux façons, et le reste de leur liste a permis de trancher. Le premier est à la ligne { $line } dans { $source }, où « { $text } » a été lu comme { $reading }
    }
sequences-usual-reading =
    { $count ->
        [one] Dans { $source }, la ligne { $line }, « { $text } », se lit de deux façons et a été lue comme { $reading }. Pour l’autre lecture, écris { OR($others) }
       *[other] { $count } marqueurs se lisent de deux façons. Le premier, « { $text } » à la ligne { $line } dans { $source }, a été lu comme { $reading }. Pour l’autre lecture, écris { OR($others) }
    }
sequences-labels =
    { $count ->
        [one] Dans { $source }, l’étiquette « { $text } » a été retirée de la ligne { $line }.
       *[other] Dans { $source }, des étiquettes ont été retirées de { $count } lignes. La première est « { $text } », à la ligne { $line }.
    }
sequences-pattern-joined =
    { $count ->
        [one] Dans { $source }, la ligne { $line } prolonge le motif du dessus et lui a été rattachée.
       *[other] Dans { $source }, { $count } lignes prolongent le motif du dessus et lui ont été rattachées. La première est la ligne { $line }.
    }

sequences-column = Dans { $source }, les marqueurs viennent de la colonne { $sequence }.
sequences-columns = Dans { $source }, les marqueurs viennent de la colonne { $sequence }, et leurs noms de la colonne { $name }.
sequences-protein-column = Dans { $source }, les protéines viennent de la colonne { $sequence }.
sequences-rows-above-header =
    { $count ->
        [one] Dans { $source }, la ligne { $line } est au-dessus de l’en-tête et a été ignorée.
       *[other] Dans { $source }, { $count } lignes sont au-dessus de l’en-tête et ont été ignorées. La première est la ligne { $line }.
    }
sequences-rows-without-marker =
    { $count ->
        [one] Dans { $source }, la ligne { $line } n’a pas de marqueur et a été ignorée.
       *[other] Dans { $source }, { $count } lignes n’ont pas de marqueur et ont été ignorées. La première est la ligne { $line }.
    }
sequences-header-repeated =
    { $count ->
        [one] Dans { $source }, la ligne { $line } répète l’en-tête et a été ignorée.
       *[other] Dans { $source }, { $count } lignes répètent l’en-tête et ont été ignorées. La première est la ligne { $line }.
    }
sequences-rows-left-out =
    { $count ->
        [one] Dans { $source }, 1 ligne est illisible et a été ignorée.
       *[other] Dans { $source }, { $count } lignes sont illisibles et ont été ignorées.
    }
