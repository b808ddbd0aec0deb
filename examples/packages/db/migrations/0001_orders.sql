create table orders (
  id uuid primary key,
  state text not null default 'open',
  total_cents integer not null check (total_cents >= 0)
);
