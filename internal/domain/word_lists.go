package domain

// LongestListName is the most characters that an uploaded word list's name can have.
const LongestListName = 40
