/** Input that cannot be used, with the reason in words meant for the user. */
export class Refusal extends Error {}
