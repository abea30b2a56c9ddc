discord-unknown-command = Ce n’est pas une de mes commandes. /help en donne la liste.
discord-unknown-button = Je ne connais pas ce bouton. Relance sa commande.
discord-apology = Désolé, il y a eu un problème de mon côté. Réessaie dans un instant. Référence : { $reference }
bot-restarting = Je redémarre et je n’ai pas pu terminer. Renvoie ta demande dans une minute.
discord-form-too-late = Cela a pris trop de temps pour ouvrir un formulaire. Réessaie.
discord-answered-elsewhere =
    { $audience ->
        [private] Réponse envoyée en privé.
       *[public] Réponse envoyée dans le salon.
    }

download-too-large = « { $name } » dépasse la limite de { SIZE($limit) } par fichier.
download-foreign = Impossible de télécharger « { $name } » : son adresse n’est pas une adresse de Discord. Joins-le à nouveau.
download-stalled = Impossible de télécharger « { $name } » : rien n’est arrivé pendant { NUMBER($seconds) } secondes. Joins-le à nouveau.
download-too-slow = Impossible de télécharger « { $name } » : cela a pris plus de { NUMBER($seconds) } secondes. Joins-le à nouveau.
download-refused = Impossible de télécharger « { $name } » : Discord a répondu avec le code { DIGITS($status) }. Joins-le à nouveau.
download-broken = Impossible de télécharger « { $name } » : la connexion à Discord a été coupée. Joins-le à nouveau.
upload-too-large = { $name } dépasse la limite de Discord ici, { SIZE($limit) }, même compressé avec gzip. Demande-le à la personne qui gère ce bot.

message-empty = Ce message n’a ni texte ni fichier à lire.
message-many-sheets = Ce message a { NUMBER($count) } fichiers, et je ne sais pas lequel résoudre. Donnes-en un à /quadratic.
message-many-sequence-files = Ce message a { NUMBER($count) } fichiers. Match en prend un, ou deux : les protéines, puis les marqueurs.
message-file-only = J’ai lu « { $name } », et non le texte du message.
message-two-files = J’ai lu les protéines dans « { $proteins } » et les marqueurs dans « { $markers } ».
message-code-markers = J’ai lu les protéines dans « { $name } », et les marqueurs dans le texte du message au format code.

help-command = Ce que fait chaque commande, avec un exemple
help-help = Affiche cette page.
help-title = Labmate
help-introduction = Des jeux et des outils pour la classe, les révisions et le plaisir. Tape une commande, ou choisis un thème ci-dessous pour voir des exemples.
help-menu = Choisis un thème
help-topic-start = Toutes les commandes
help-topic-play = Jouer
help-topic-solve = Résoudre et chercher
help-topic-teach = Gérer une classe
help-topic-data = Tes données
help-messages-title = Sur un message
help-messages = Fais un clic droit ou un appui long sur un message qui contient des équations, des séquences ou un fichier, puis choisis **Applications** et **Solve** ou **Match**. La réponse n’est visible que par toi.
help-embeds-off = Si mes réponses semblent vides, active « Afficher les intégrations » dans les Paramètres utilisateur de Discord, rubrique Discussion.
help-privacy-policy = Politique de confidentialité : <{ $url }>
