job-queue-full = Too much work is waiting just now. Try again in a minute.
job-one-at-a-time = Your last job is still running, and the limit is one at a time. Wait for its answer.
job-waiting =
    { $ahead ->
        [one] Waiting for { $ahead } job ahead of yours.
       *[other] Waiting for { $ahead } jobs ahead of yours.
    }
job-out-of-time = This job reached the limit of { NUMBER($seconds) } seconds and was stopped. Try it with less at a time.
job-out-of-memory = This job reached the limit of { SIZE($bytes) } of memory and was stopped. Try it with less at a time.
job-too-many = Your earlier requests are still being worked on. Wait for their answers, then try again.
