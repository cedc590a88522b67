# It refuses every delivery until Stripe's signing secret is given on the agent's Triggers tab.
kind: webhook
signature: stripe
event: body.data.object.metadata.invoice
