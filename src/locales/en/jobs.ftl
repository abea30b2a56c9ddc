job-queue-full = I am too busy just now. Try again in a minute.
job-one-at-a-time = I am still working on your last request, and I take one at a time. Wait for its answer.
job-waiting =
    { $ahead ->
        [one] Waiting for { $ahead } request ahead of yours.
       *[other] Waiting for { $ahead } requests ahead of yours.
    }
job-out-of-time = This request reached the limit of { NUMBER($seconds) } seconds and was stopped. Try it with less at a time.
job-out-of-memory = This request reached the limit of { SIZE($bytes) } of memory and was stopped. Try it with less at a time.
job-too-many = Your earlier requests are still being worked on. Wait for their answers, then try again.
