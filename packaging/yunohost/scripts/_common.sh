#!/bin/bash

start_parlor() {
  yunohost service add "$app" --description="Parlor game server" --test_status="$install_dir/parlor health --listen 127.0.0.1:$port"
  ynh_systemctl --service="$app" --action=start --wait_until="Parlor is ready" --log_path=systemd
}

settle_ownership() {
  chown -R "$app:$app" "$install_dir" "$data_dir"
  chmod 400 "$install_dir/admin-password"
}
