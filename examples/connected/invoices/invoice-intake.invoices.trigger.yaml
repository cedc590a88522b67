kind: webhook
signature: token
mapping:
  invoice: body
