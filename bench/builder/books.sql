drop schema public cascade;
create schema public;
create table invoices (
  number text primary key,
  email text not null,
  total numeric(12, 2) not null,
  due_on date,
  paid_at timestamptz,
  reminded_at timestamptz
);
insert into invoices values
  ('R-1', 'one@example.com', 120.50, current_date - 10, null, null),
  ('R-2', 'two@example.com', 80.00, current_date - 3, null, null),
  ('R-3', 'paid@example.com', 15.00, current_date - 20, now(), null),
  ('R-4', 'early@example.com', 42.00, current_date + 5, null, null),
  ('R-5', 'told@example.com', 99.00, current_date - 30, null, now());
create table accounts (email text primary key, plan text not null);
insert into accounts values ('big@example.com', 'enterprise'), ('small@example.com', 'free');
create table expenses (id serial primary key, employee text not null, amount numeric(12, 2) not null);
create table contacts (email text primary key, name text not null);
insert into contacts values ('old@example.com', 'Old Name');
create table subscribers (email text primary key, confirmed boolean not null default false);
create table sales (region text not null, year integer not null, cents integer not null);
insert into sales values ('north', 2025, 1200), ('north', 2025, 3400), ('north', 2024, 50), ('south', 2025, 700);
