deck-command = Paquets de vocabulaire : ceux de ce serveur et les tiens
deck-command-add = Ajouter un paquet : pour le serveur si tu le gères, sinon pour toi
deck-command-list = Lister les paquets de ce serveur et les tiens
deck-command-show = Afficher les cartes d’un paquet
deck-command-remove = Supprimer un paquet
deck-option-name = Le nom à lui donner ; un paquet du même nom est remplacé
deck-option-which = Quel paquet
deck-option-file = Une liste, un export texte Quizlet ou Anki, un CSV ou un classeur ; sans fichier, colle le texte
deck-option-language = La langue des termes, qui détermine le clavier
deck-help = Du vocabulaire avec définitions, dans tout alphabet, tiré d’une liste, d’un export Quizlet ou Anki ou d’un classeur. Les responsables ajoutent les paquets du serveur, et chacun peut ajouter les siens. Joue avec `/hangman deck:`, corrige une carte avec `/deck edit`.

deck-form-title = Ajouter un paquet
deck-form-label = Cartes
deck-form-description = Un terme par ligne. Définition après une tabulation ou un tiret.
deck-form-example =
    osmose - déplacement de l’eau
    site actif - là où se fixe le substrat

deck-summary =
    { $size ->
        [one] { $size } carte, { $language }
       *[other] { $size } cartes, { $language }
    }
deck-more = … et { $more } de plus
deck-replaced =
    { $size ->
        [one] Il remplace le paquet du même nom, qui avait { $size } carte.
       *[other] Il remplace le paquet du même nom, qui avait { $size } cartes.
    }
deck-language-wanted = Choisis ci-dessous la langue des termes, pour que chacune de ses lettres ait sa touche. En attendant, les lettres comme ñ et å comptent comme des lettres sans accent.
deck-language-choose = Langue des termes
deck-language-option = { $language }
deck-play = Jouer
deck-swap = Inverser les faces
deck-undo = Annuler
deck-removed = Le paquet « { $name } » est supprimé. Tu as un jour pour annuler.
deck-undone-gone = Annulé. Il n’y a plus de paquet « { $name } ».
deck-undone-back =
    { $size ->
        [one] Annulé. Le paquet « { $name } » est comme avant, avec { $size } carte.
       *[other] Annulé. Le paquet « { $name } » est comme avant, avec { $size } cartes.
    }

deck-list-title = Paquets
deck-list-empty = Il n’y a pas encore de paquet. Ajoutes-en un avec `/deck add`.
deck-list-how = Joue avec `/hangman deck:`, ou lis un paquet avec `/deck show`.
deck-listed =
    { $usual ->
        [true] - **{ $name }** : { $summary }. Sert aux manches qui n’indiquent pas de paquet.
       *[false] - **{ $name }** : { $summary }
    }
deck-is-usual = Il sert à la partie du jour et aux manches qui n’indiquent pas de paquet.
deck-cards-hidden = Seuls les responsables du serveur peuvent donc voir ses cartes.
deck-make-usual = Utiliser par défaut
deck-page = Page { $page } sur { $pages }
deck-previous = Précédent
deck-next = Suivant

deck-subject-file = Ce fichier de mots
deck-subject-pasted = Le texte collé
deck-for-managers = Pour modifier les paquets d’un serveur, il faut la permission Gérer le serveur. Crée les tiens avec /deck add.
deck-name-length = Le nom d’un paquet a de 1 à { $most } caractères.
deck-unknown = Il n’y a pas de paquet « { $name } » ici. Voir /deck list.
deck-no-room = Un serveur peut contenir au plus { $decks } paquets et { SIZE($bytes) } de cartes. Supprime d’abord un paquet.
deck-not-kept = Tant de paquets ont changé depuis que les cartes précédentes ne sont plus conservées. Rien n’a été annulé.
deck-changed = Ce paquet a changé depuis, ou ce message a plus d’un jour : rien n’a été fait. Voir /deck list.
deck-changed-meanwhile = Ce paquet était justement en cours de modification. Réessaie.
