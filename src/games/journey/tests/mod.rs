mod balance;
mod files;
mod players;
