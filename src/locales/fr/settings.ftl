settings-command = Fuseau horaire, mots du Pendu, plateaux, bilan du jour, classements et trimestre du serveur
settings-option-timezone = Le fuseau qui fixe le changement de jour, comme Europe/Paris
settings-option-words = Une liste, un export de cartes ou un classeur pour le Pendu, comme le vocabulaire d’une classe
settings-option-word-language = Les mots intégrés du Pendu : dans la langue du serveur ou en anglais
settings-option-boards = private garde les parties solo hors des salons ; public laisse le choix à chaque joueur
settings-help = Pour les responsables du serveur : son fuseau horaire, ses propres mots pour le Pendu, des plateaux privés, un bilan des résultats du jour, les classements en CSV et un nouveau trimestre.
settings-for-managers = Pour accéder aux paramètres, il faut la permission Gérer le serveur.
settings-title = Paramètres du serveur

settings-zone = Fuseau horaire
settings-zone-value =
    { $zone }. Les parties du jour changent à minuit dans ce fuseau.
    > Règle-le avec `/settings timezone:`
settings-zone-set = Le fuseau horaire est défini.
time-zone-unknown = Je ne connais pas le fuseau horaire « { $text } » ; donne une région et une ville, comme Europe/Paris ou America/New_York.

settings-words = Mots du Pendu
settings-words-built-in = La liste intégrée.
settings-words-own =
    { $words ->
        [one] { $words } mot propre à ce serveur, dans le paquet « { $name } ».
       *[other] { $words } mots propres à ce serveur, dans le paquet « { $name } ».
    }
settings-words-how = > Joins une liste à `/settings words:`
settings-words-reset = Utiliser la liste intégrée
settings-words-were-reset =
    { $file ->
        [true] Les nouvelles manches utilisent le fichier de mots du bot.
       *[false] Les nouvelles manches utilisent la liste intégrée.
    }
settings-words-file =
    { $words ->
        [one] { $words } mot du fichier de ce bot.
       *[other] Les { $words } mots du fichier de ce bot.
    }
settings-words-language =
    { $english ->
        [true]
            La liste intégrée, en anglais.
            > Change cela avec `/settings word-language:server`
       *[false]
            La liste intégrée, en français.
            > Change cela avec `/settings word-language:english`
    }
settings-word-language-set =
    { $english ->
        [true] La liste intégrée est maintenant en anglais.
       *[false] La liste intégrée suit maintenant la langue du serveur.
    } Une partie du jour déjà commencée garde son mot.

settings-boards = Plateaux
settings-boards-value =
    { $private ->
        [true]
            Une partie solo n’est visible que par son joueur.
            > Change cela avec `/settings boards:public`
       *[false]
            Les parties solo s’affichent dans le salon.
            > Change cela avec `/settings boards:private`
    }
settings-boards-set =
    { $private ->
        [true] Les parties solo sont désormais privées, même celles en cours.
       *[false] Les nouvelles parties solo s’affichent dans le salon, sauf si leur joueur en décide autrement.
    }

settings-term = Trimestre
settings-term-first = Toutes les parties jouées jusqu’ici comptent.
settings-term-began = Commencé le { $date }.
settings-standings = Classements en CSV
standings-title = Classements
standings-so-far = Tous les classements du trimestre, à ce jour.
term-new = Nouveau trimestre
term-question-title = Commencer un nouveau trimestre ?
term-question = Les classements, les meilleurs scores et les séries ne compteront que les parties terminées à partir de maintenant. Rien n’est effacé, et tu reçois les anciens classements dans un fichier.
term-start = Oui, commencer
term-begun-title = Un nouveau trimestre a commencé
term-begun = Voici les classements finaux du trimestre précédent.
term-stale-title = Aucun nouveau trimestre n’a commencé
term-stale = Cette question portait sur un trimestre déjà terminé, le { $date }. Voici ses classements finaux. Pour terminer le trimestre actuel, relance /settings.
term-choose = Classements d’un trimestre passé
term-first = Jusqu’au { $end }
term-later = Du { $start } au { $end }
term-numbered = Trimestre { $number } : { $dates }
term-final = Les classements finaux d’un trimestre passé. { $dates }.
term-unknown = Je ne connais pas ce trimestre. Relance /settings.
