/** Each needs only a model, so that it can be built in a new organization. */
export const EXAMPLE_DESCRIPTIONS = [
  {
    name: 'Ticket router',
    text: 'Take the text of a support ticket. Decide whether it is about billing, a technical fault or something else, and how urgent it is. Give back the team, the urgency and a summary of one sentence.',
  },
  {
    name: 'Invoice reader',
    text: 'Take an invoice as a file. Read the supplier, the invoice number, the due date and the total from it. If the total is above 1,000, ask a person to approve it. Give back those fields, and whether it may be paid.',
  },
  {
    name: 'Review digest',
    text: 'Take a list of product reviews. Rate each as positive, neutral or negative. Give back how many there are of each, and a short paragraph on the most common complaints.',
  },
]
