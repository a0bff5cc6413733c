mod balance;
mod files;
mod players;
mod released;
