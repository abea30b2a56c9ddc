file-subject = Le fichier
file-empty = { $subject } est vide.
file-too-large = { $subject } dépasse la limite de { SIZE($limit) } après décompression. Fais-en plusieurs fichiers plus petits.
file-damaged-gzip = { $subject } est un fichier gzip endommagé ou tronqué. Télécharge-le ou compresse-le à nouveau.
file-colour-codes = { $subject } contient des codes de couleur de terminal. Refais l’enregistrement sans couleur.
file-binary = { $subject } est binaire, ou en UTF-16 sans marque d’ordre des octets : on y trouve le caractère de contrôle { $character }. Enregistre-le en « CSV UTF-8 » ou en texte UTF-8, et utilise cela.
file-not-utf8 = { $subject } n’est pas en UTF-8 : la ligne { $line } contient un caractère que je ne peux pas lire. Enregistre-le en « CSV UTF-8 » ou en texte UTF-8, ou joins le classeur (.xlsx) lui-même.
file-wrong-format =
    { $format ->
        [pdf] { $subject } est un PDF. Copie son texte dans un fichier en texte brut, et utilise celui-ci.
        [workbook] { $subject } est un classeur. Enregistre la feuille en CSV (Fichier, Enregistrer sous, CSV UTF-8) ou en .xlsx, et utilise ce fichier.
        [document] { $subject } est un document. Enregistre-le en texte brut (.txt), et utilise ce fichier.
        [office] { $subject } est un classeur ou un document Office. Enregistre-le en CSV ou en texte brut, et utilise ce fichier.
        [image] { $subject } est une image. Tape ou colle ce qu’elle montre dans un fichier en texte brut, et utilise celui-ci.
        [archive] { $subject } est une archive. Décompresse-la, et utilise le fichier qu’elle contient ; seul gzip (.gz) est lu tel quel.
        [markup] { $subject } est une page web ou du XML. Copie son texte dans un fichier en texte brut, et utilise celui-ci.
        [json] { $subject } est du JSON. Enregistre son contenu en CSV ou en lignes simples, et utilise ce fichier.
       *[utf32] { $subject } est du texte UTF-32. Enregistre-le en UTF-8, et utilise ce fichier.
    }
file-more =
    { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }

results-too-large = Les résultats dépassent la limite de { SIZE($limit) }. Demandes-en moins à la fois, ou lance Labmate dans un terminal, où ils sont sans limite.
results-note-quoted = **Remarque :** { $note }
results-more-notes =
    { $count ->
        [one] Il y a une autre remarque. Avec format:xlsx, le classeur les contient toutes.
       *[other] Il y a { $count } autres remarques. Avec format:xlsx, le classeur les contient toutes.
    }
results-heading = Tous les résultats
results-showing =
    Affichage : { $shown } sur { $rows ->
        [one] { $rows } résultat
       *[other] { $rows } résultats
    }.
results-in-terminal = Le fichier complet est trop gros pour Discord, même compressé avec gzip. Dans un terminal, lance { $command }
results-in-file = { $name } les contient tous, en entier.
results-private-option = N’afficher la réponse que pour toi
results-format-option = Le fichier de résultats. Par défaut, un classeur si tu en joins un, sinon un CSV

workbook-sheet = La feuille « { $name } » a été lue.
workbook-sheet-of-many = La feuille « { $name } » a été lue, et non { OR($others) }. Pour en faire lire une autre, place-la en premier.
workbook-damaged = { $subject } est un classeur endommagé ou tronqué. Enregistre-le à nouveau, en .xlsx ou en CSV.
workbook-too-many-cells = { $subject } a des feuilles qui dépassent la limite de { $limit } cellules. Efface les cellules éloignées du tableau, ou enregistre en CSV.
workbook-became-csv = Il y a trop de résultats pour un classeur : les voici en CSV.

form-box-description = { $description } { $limit } caractères max.
form-cut = Un champ contient { $limit } caractères et le tien est plein : le texte collé a été coupé après « { $end } ». Joins-le en fichier, ou colles-en moins à la fois.
form-nearly-full = Un champ contient { $limit } caractères et le tien est presque plein. Si le texte collé continue après « { $end } », la suite a été coupée : joins-le en fichier.
form-again = Corriger et renvoyer
