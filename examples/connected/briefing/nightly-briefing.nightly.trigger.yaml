kind: schedule
cron: 0 5 * * *
timeZone: Europe/Berlin
