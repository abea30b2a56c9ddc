privacy-command = Tes données, sur tous les serveurs
privacy-command-export = Recevoir dans un fichier tout ce que Labmate garde sur toi
privacy-command-hide = Rester hors des classements, et garder tes statistiques pour toi
privacy-command-show = Réapparaître dans les classements
privacy-command-delete = Supprimer tes parties, tes scores et tes séries
privacy-help = Exporte (`export`) ou supprime (`delete`) tes données, et quitte (`hide`) ou rejoins (`show`) les classements.

privacy-hidden = Tu n’es plus dans aucun classement, et tes statistiques ne sont visibles que par toi. /privacy show annule cela.
privacy-shown = Tu es de retour dans les classements, avec tous tes résultats.

privacy-export-title = Tes données
privacy-export =
    { $games ->
        [one] Voici tout ce que je garde sur toi, sur tous les serveurs : { $games } partie.
       *[other] Voici tout ce que je garde sur toi, sur tous les serveurs : { $games } parties.
    }
privacy-export-note = Les secrets des parties en cours n’y figurent pas.

privacy-delete-title = Supprimer toutes tes données ?
privacy-delete-question =
    Tes parties, scores, séries, notes de devoirs, paquets personnels et révisions seront supprimés pour de bon, sur tous les serveurs. Ton nom sera retiré des manches du salon, et toute manche que tu mènes prendra fin.

    Si tu as joué la partie du jour ou des questions d’un défi en cours, je garde une trace du fait que tu les as jouées, jusqu’à leur fin.
privacy-delete-yes = Tout supprimer
privacy-kept = Rien n’a été supprimé.
privacy-deleted =
    { $hidden ->
        [true] Tes données sont supprimées, sur tous les serveurs. Tu restes hors des classements ; /privacy show efface aussi ce choix.
       *[false] Tes données sont supprimées, sur tous les serveurs.
    }
