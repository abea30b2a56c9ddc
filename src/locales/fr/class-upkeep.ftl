hangman-stays-private = Une partie avec ton propre paquet reste privée. Pour jouer dans le salon, lances-en une sans lui.
deck-homework-over = Ce devoir est terminé : le paquet n’a pas été masqué. Pour le masquer quand même, utilise /deck show.
card-not-kept = Le paquet a été remplacé depuis : cette carte ne peut pas revenir. Ajoute-la de nouveau avec /deck edit.
class-command-delete = Supprimer une classe et sa liste ; les devoirs et les notes restent (pour les profs)
class-delete-question =
    Supprimer la classe de { $channel } ? Sa liste d’élèves et de profs disparaît pour de bon, et tout le salon pourra faire les devoirs en cours.

    Les devoirs et les notes restent. La personne qui a donné le devoir et les responsables du serveur les trouvent dans `/challenge results`.

    Pour changer seulement son nom ou son rôle, envoie de nouveau `/class create` dans ce salon.
class-delete-yes = Supprimer la classe
class-deleted = « { $name } » est supprimée, et ses devoirs et ses notes restent. /class create dans son salon crée une nouvelle classe qui les reprend.
homework-extended = ⏳ Tu as obtenu plus de temps. Ton délai personnel va jusqu’au { $deadline }.
report-own-deadlines = Délais personnels
deck-other-separator = La ligne « #separator » du fichier indique un séparateur, mais la ligne { DIGITS($line) } et les autres cartes en utilisent un autre. Corrige ou supprime « #separator », puis ajoute de nouveau le fichier.
deck-columns-moved = Les lignes « #columns » et « #tags column » ne correspondent plus aux cartes : une colonne a été déplacée ou retirée. Supprime ces lignes, ou exporte de nouveau depuis Anki.
