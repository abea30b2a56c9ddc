challenge-shut-out = Je ne suis pas dans ce fil privé, donc je ne peux pas y publier les résultats. Mentionne-moi ici dans un message pour m’ajouter, ou donne-moi Gérer les fils.
settings-daily-shut-out = Je ne suis pas dans ce fil privé et je ne peux pas y écrire, donc rien n’a changé. Mentionne-moi ici dans un message pour m’ajouter, ou donne-moi Gérer les fils, puis réessaie.
settings-refused = ⚠️ Messages refusés par Discord
settings-refused-post =
    { $channel }, { $when } : { $cause ->
        [hidden] Je ne le vois pas. Donne-moi Voir le salon. Si c’est un fil privé, mentionne-moi dedans ou donne-moi Gérer les fils.
        [forbidden] Je n’ai pas le droit d’y écrire. Donne-moi Envoyer des messages (dans un fil, Envoyer des messages dans les fils) et Intégrer des liens.
        [locked] Le fil est verrouillé. Déverrouille-le ou prends un autre salon.
        [gone] Il a été supprimé. Prends un autre salon.
       *[other] Vérifie qu’AutoMod me laisse y écrire, ou prends un autre salon.
    }
upload-gzipped = { $name } était trop gros pour Discord, donc le voici compressé, sous le nom { $name }.gz. Décompresse-le pour l’ouvrir.
upload-left-out = { $name } était trop gros pour Discord, même compressé, donc il manque ici. Essaie par plus petites parties, ou demande-le à la personne qui gère ce bot.
