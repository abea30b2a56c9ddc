job-queue-full = Il y a trop de travail en attente. Réessaie dans une minute.
job-one-at-a-time = Ta dernière tâche est encore en cours, et c’est une seule à la fois. Attends sa réponse.
job-waiting =
    { $ahead ->
        [one] En attente : { $ahead } tâche avant la tienne.
       *[other] En attente : { $ahead } tâches avant la tienne.
    }
job-out-of-time = Cette tâche a atteint la limite de { NUMBER($seconds) } secondes et a été arrêtée. Réessaie avec moins de données à la fois.
job-out-of-memory = Cette tâche a atteint la limite de { SIZE($bytes) } de mémoire et a été arrêtée. Réessaie avec moins de données à la fois.
job-too-many = Tes demandes précédentes sont encore en cours. Attends leurs réponses, puis réessaie.
