kind: slack
token: <<secret.SLACK_TOKEN>>
